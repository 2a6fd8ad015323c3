"""The interface text, from TOML files, and the light markup that it is written in.

`@name` is a placeholder, and `@name(toss|tosses)` a word that agrees with it. `**bold**` and
`:one[coloured]` become HTML. A blank line starts a paragraph, which is a heading if it begins
with `## `, and no paragraph at all if it is only a placeholder.
"""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from core.errors import InputError
from core.tables import Note

LANGUAGES = {"en": "EN", "ja": "日本語"}
PLACEHOLDER = re.compile(r"@([a-z_]+)(?:\(([\w ]+)\|([\w ]+)\))?")
_MOST_NAMED = 6
_LONGEST_NAME = 28


@dataclass(frozen=True)
class Words:
    language: str
    lesson: Path | None = None  # a folder with TOML files for each language
    section: str = ""

    def within(self, section: str) -> "Words":
        return replace(self, section=section)

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text, for a control or a chart."""
        return _fill(self.template(key), values, str)

    def html(self, key: str, /, **values: object) -> Markup:
        return Markup(_fill(_marked_up(self.template(key)), values, escape))

    def listed(self, names: Iterable[object]) -> str:
        return self("comma").join(map(str, names))

    def named(self, names: Sequence[str]) -> str:
        """A list that is cut short if it is long."""
        return self.listed([*names[:_MOST_NAMED], *["…"][: len(names) > _MOST_NAMED]])

    def note(self, note: Note) -> Markup:
        return self.html(f"files.notes.{note.code}", **note.details)

    def problem(self, error: InputError) -> Markup:
        key = f"errors.{error.code}"
        known = key in catalogue(self.language, self.lesson)
        return self.html(key if known else f"files.{key}", **error.details)

    def template(self, key: str) -> str:
        """A key is looked up in this section, then in those around it, and last in `frame`."""
        texts, path = catalogue(self.language, self.lesson), self.section.split(".")
        while path and ".".join([*path, key]) not in texts:
            path.pop()
        return texts.get(".".join([*path, key])) or texts[f"frame.{key}"]


def clipped(name: str, longest: int = _LONGEST_NAME) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"


@cache
def catalogue(language: str, lesson: Path | None = None) -> dict[str, str]:
    """The common texts, under keys such as `share.open`, and a lesson's, such as `curve.title`."""
    if lesson:
        own = (_flatten(_read(file)) for file in sorted(lesson.glob(f"*{language}.toml")))
        return catalogue(language) | dict(chain.from_iterable(own))
    files = Path(__file__).with_name(language).glob("*.toml")
    return dict(_flatten({file.stem: _read(file) for file in files}))


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value.strip() if "\n" in value else value


def _fill(template: str, values: Mapping[str, object], show: Callable[[object], str]) -> str:
    def replacement(match: re.Match[str]) -> str:
        name, one, many = match.groups()
        value = values[name]
        if one:
            return one if str(value) == "1" else many
        return show(f"{value:,}" if type(value) is int else value)

    return PLACEHOLDER.sub(replacement, template)


@cache
def _marked_up(template: str) -> str:
    marked = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(template)))
    marked = re.sub(r":([a-z]+)\[(.+?)\]", r'<span class="\1">\2</span>', marked)
    paragraphs = marked.split("\n\n")
    return "".join(map(_block, paragraphs)) if len(paragraphs) > 1 else marked


def _block(text: str) -> str:
    if text.startswith("## "):
        return f"<h3>{text[3:]}</h3>"
    return text if PLACEHOLDER.fullmatch(text) else f"<p>{text}</p>"
