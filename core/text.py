"""Turn what people type, in any script, into the words that are counted."""

import re
import threading
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

import regex

if TYPE_CHECKING:
    from sudachipy import Morpheme, Tokenizer

# Escapes, because an editor that normalises text turns U+F900 into U+8C48, far below Hangul.
_KANA_OR_KANJI = (
    "\u3005\u3006"  # 々 and 〆
    "\u3041-\u3096"  # hiragana
    "\u30a1-\u30fa\u30fc"  # katakana and ー
    "\u3400-\u9fff"  # kanji
    "\uf900-\ufaff"  # compatibility kanji
    "\U00020000-\U0003134f"  # rare kanji
)
_JAPANESE = re.compile(f"[{_KANA_OR_KANJI}]")
_ENTITY = re.compile(r"&(?:[lg]t|amp|quot|apos|nbsp);")  # punctuation, as a web page saves it
# Unicode would keep "ok.see" whole, as it does 3.14, but in messages that is a missing space.
_STOP = re.compile(r"[.:](?<!\d.)")
_WORD = regex.compile(
    r"""(?wx)  # \b is Unicode's word boundary, so a word keeps its vowel signs and apostrophes
    \p{Line_Break=SA}+  # Thai and its neighbours, where that would be a boundary at every letter
    | (?=[\p{L}\p{N}_]) \b (?:. \p{Word_Break=Extend}*+)+? \b"""
)
# The same boundaries, for ASCII in lower case, in half the time.
_ASCII_WORD = re.compile(r"\w+(?:(?:'(?<=[a-z].)[a-z]|[.,;'](?<=\d.)\d)\w*)*")
# Soft hyphens and marks of direction cannot be seen, and must not make two words of one.
_INVISIBLE = re.compile("[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Sudachi refuses more than 49,149 bytes at once, and a character takes up to four.
_JAPANESE_RUN = re.compile(f"([{_KANA_OR_KANJI}]{{1,4000}})")
_LIST_MARK = re.compile("[,、;\n\t\u060c\u061b]")  # the last two are Arabic
_SPACE_IN_JAPANESE = re.compile(f"(?<=[{_KANA_OR_KANJI}]) +| +(?=[{_KANA_OR_KANJI}])")
_SENTENCE_END = regex.compile(r"\p{Sentence_Terminal}(\s|$)|。")
_PERHAPS_A_PARTICLE = re.compile("[がをはにでのともへやただま]")
_LONGEST_TERM = 3  # words in one item of a list, as in "amusement park"
_tokenizer_lock = threading.Lock()


# Japanese input offers several rings and crosses for yes and no.
_LOOK_ALIKES = str.maketrans("〇◯⭕✕✖✗☓❌", "○○○×××××", "\ufe0f")


def tidy(text: str) -> str:
    """Ordinary-width characters, with single spaces between words and none around them."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def fold(text: str) -> str:
    """Make `Ｆｒｅｅ`, `FREE` and `free` the same."""
    return unicodedata.normalize("NFKC", text).lower()


def label_key(label: str) -> str:
    """The same for labels that differ only in case, width, spacing or a closing full stop."""
    folded = fold(tidy(label)).translate(_LOOK_ALIKES)
    return folded.rstrip(".。") or folded


def is_japanese(text: str) -> bool:
    return _JAPANESE.search(fold(text)) is not None


def words(prose: str) -> list[str]:
    """Split prose into words. Japanese has no spaces, so a dictionary finds where they end."""
    prose = _ENTITY.sub(" ", _spelt_alike(prose))
    if prose.isascii():
        return _ASCII_WORD.findall(prose)
    prose = _STOP.sub(" ", prose)
    if not _JAPANESE.search(prose):
        return _WORD.findall(prose)
    found = []
    for run in _JAPANESE_RUN.split(prose):
        if _JAPANESE.match(run):
            found += [morpheme.surface() for morpheme in _morphemes(run)]
        else:
            found += _WORD.findall(run)
    return found


def items(typed: str, terms: Collection[str] = ()) -> list[str]:
    """Split a typed list at its commas, so that "amusement park" stays one word.

    Text without commas, or a sentence, is split into words, keeping each of `terms` whole.
    """
    if is_list(typed):
        return _pieces(typed)
    return list(join_terms(words(typed), spellings(terms)))


def is_list(typed: str) -> bool:
    typed = fold(typed).strip()
    separated = _LIST_MARK.search(typed) or _SPACE_IN_JAPANESE.search(typed)
    return bool(separated) and not is_sentence(typed)


def is_sentence(typed: str) -> bool:
    return bool(_SENTENCE_END.search(fold(typed))) or any(map(_is_clause, _pieces(typed)))


def spellings(terms: Iterable[str]) -> dict[tuple[str, ...], str]:
    """Each term, under the words that it would otherwise be split into."""
    # Of "sea!" and "sea", the shorter wins, in whichever order they come.
    longest_first = sorted(terms, key=lambda term: (-len(term), term))
    return {parts: term for term in longest_first if (parts := tuple(words(term)))}


def join_terms(split: list[str], terms: dict[tuple[str, ...], str]) -> Iterator[str]:
    """Put known terms together again, the longest first."""
    start = 0
    while start < len(split):
        lengths = range(min(2 * _LONGEST_TERM, len(split) - start), 0, -1)
        runs = (tuple(split[start : start + length]) for length in lengths)
        run = next((run for run in runs if run in terms), (split[start],))
        yield terms.get(run, split[start])
        start += len(run)


def _spelt_alike(typed: str) -> str:
    """Folded, and with the apostrophe that a phone curls made straight again."""
    return typed.lower() if typed.isascii() else _INVISIBLE.sub("", fold(typed)).replace("’", "'")


def _pieces(typed: str) -> list[str]:
    pieces = _LIST_MARK.split(_SPACE_IN_JAPANESE.sub(",", _spelt_alike(typed)))
    return [" ".join(piece.split()) for piece in pieces if piece.strip()]


def _is_clause(piece: str) -> bool:
    if len(piece.split()) > _LONGEST_TERM:
        return True
    return bool(_PERHAPS_A_PARTICLE.search(piece)) and any(
        # の joins nouns into one name, as in 自由の女神; other particles make a clause.
        morpheme.part_of_speech()[0] in ("助詞", "助動詞") and morpheme.surface() != "の"
        for run in _JAPANESE_RUN.findall(piece)
        for morpheme in _morphemes(run)
    )


def _morphemes(japanese: str) -> list["Morpheme"]:
    # Every visitor is a thread, and a tokenizer serves one at a time.
    with _tokenizer_lock:
        return list(_tokenizer().tokenize(japanese))


@cache
def _tokenizer() -> "Tokenizer":
    from sudachipy import Dictionary

    return Dictionary(dict="small").tokenizer()
