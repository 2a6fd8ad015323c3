"""As much as one visitor may bring without keeping a hall waiting.

`docs/files.md` states these figures, and `benchmarks/heavy_inputs.py` times files that reach them.
"""

from core import corpus, tables, text
from core.errors import InputError

FILE = tables.Limits(
    file_bytes=6 * 2**20, unpacked_bytes=16 * 2**20, rows=100_000, columns=200, cells=500_000
)
MOST_FEATURES = 100  # counting each indicator column
MOST_SLOW_CHARACTERS = 600_000
MOST_DIFFERENT_WORDS = 100_000


def check_features(count: int) -> None:
    if count > MOST_FEATURES:
        raise InputError("too_many_features", count=count, limit=MOST_FEATURES)


def check_texts(cells: list[str]) -> None:
    """Japanese and lists are far slower to split than English sentences."""
    japanese = sum(map(len, filter(text.is_japanese, cells)))
    if japanese > MOST_SLOW_CHARACTERS or (
        sum(map(len, cells)) > MOST_SLOW_CHARACTERS and not corpus.is_prose(cells)
    ):
        raise InputError("too_much_text", limit=MOST_SLOW_CHARACTERS)


def check_words(read: corpus.Corpus) -> None:
    if len(set().union(*read.documents)) > MOST_DIFFERENT_WORDS:
        raise InputError("too_many_different_words", limit=MOST_DIFFERENT_WORDS)
