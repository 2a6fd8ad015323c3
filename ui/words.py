"""The interface text, from `locales/`, and the light markup that it is written in.

`@name` is a placeholder, and `@name(toss|tosses)` a word that agrees with it. `**bold**` and
`:one[coloured]` become HTML, and a blank line starts a paragraph.
"""

import html
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = {"en": "EN", "ja": "日本語"}
PLACEHOLDER = re.compile(r"@([a-z_]+)(?:\(([\w ]+)\|([\w ]+)\))?")
_LOCALES = Path(__file__).parents[1] / "locales"


class Html(str):
    """Markup of our own making. Any other string is escaped on its way into a page."""


def escape(value: object) -> Html:
    return value if isinstance(value, Html) else Html(html.escape(str(value)))


def tag(name: str, *children: object, css: str = "", **attributes: object) -> Html:
    named = {"class": css, **attributes} if css else attributes
    opening = "".join(f' {key.replace("_", "-")}="{escape(v)}"' for key, v in named.items())
    return Html(f"<{name}{opening}>{join(children)}</{name}>")


def join(parts: Iterable[object], between: str = "") -> Html:
    return Html(escape(between).join(map(escape, parts)))


@dataclass(frozen=True)
class Words:
    language: str
    section: str = ""

    def within(self, section: str) -> "Words":
        return Words(self.language, f"{section}.")

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text, for a widget or a chart."""
        return _fill(self.template(key), values, str)

    def html(self, key: str, /, **values: object) -> Html:
        return Html(_fill(_marked_up(self.template(key)), values, escape))

    def listed(self, names: Iterable[object]) -> str:
        return self("frame.comma").join(map(str, names))

    def template(self, key: str) -> str:
        """A key is looked up in this section, then in those around it, and last in `frame`."""
        texts, path = catalogue(self.language), self.section.split(".")[:-1]
        while path and ".".join([*path, key]) not in texts:
            path.pop()
        return texts.get(".".join([*path, key])) or texts[f"frame.{key}"]


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every text of one language, under keys such as `coin.curve.title`."""
    files = (_LOCALES / language).glob("*.toml")
    return dict(_flatten({f.stem: tomllib.loads(f.read_text(encoding="utf-8")) for f in files}))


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
    marked = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", html.escape(template, quote=False))
    marked = re.sub(r":([a-z]+)\[(.+?)\]", r'<span class="\1">\2</span>', marked)
    paragraphs = marked.split("\n\n")
    return "".join(f"<p>{text}</p>" for text in paragraphs) if len(paragraphs) > 1 else marked
