"""The file's first lines as they are read, with what each line and each column is."""

from collections.abc import Iterable

from markupsafe import Markup

from core.files import labels
from core.roles import IGNORED, Roles
from core.tables import Table, Top
from ui.course import Shape
from ui.upload import choices, lists
from ui.view import elements
from ui.words.catalogue import Words, clipped
from ui.words.markup import tag

_ROWS, _CHARACTERS, _UNREAD_COLUMNS = 5, 40, 15


def of_table(say: Words, shape: Shape, read: Table, roles: Roles, inspected: str | None) -> Markup:
    names = list(read.frame.columns)

    def heading(name: str) -> Markup:
        is_open = name == inspected
        role = lists.role(say, shape, roles, name, aria_label=say("role_of", column=name))
        values = elements.button(
            "upload.inspected",
            say("values"),
            "" if is_open else name,
            data_aside=True,
            aria_expanded=str(is_open).lower(),
            aria_label=say("values_of", column=name),
        )
        controls = tag("div", role, values if read.top else None)
        return tag("th", clipped(name, _CHARACTERS), controls, scope="col", css=css(name))

    def css(name: str) -> str:
        return "unused" if roles.of(name) == IGNORED else "used"

    def cell(name: str, row: int) -> Markup:
        typed = clipped(read.cells[name][row], _CHARACTERS)
        is_looked_at = roles.of(name) != IGNORED and not roles.text
        if is_looked_at and labels.keys(read, name).isna()[row]:
            return tag("td", tag("s", typed), " ", tag("i", say("missing")))
        return tag("td", typed, css=css(name))

    rows = [[cell(name, row) for name in names] for row in range(min(_ROWS, len(read.frame)))]
    if not (top := read.top):
        return _sheet(map(heading, names), (tag("tr", *row) for row in rows))
    above = [number for number in top.lines if number < top.heading.start]
    numbers = [number for number in top.lines if number >= top.heading.start]
    lines = [_line(say, top, number, _raw(top.lines[number], len(names))) for number in above]
    lines += [_line(say, top, *each) for each in zip(numbers, rows, strict=False)]
    return _sheet([tag("th", say("line"), scope="col"), *map(heading, names)], lines)


def of_lines(say: Words, top: Top) -> Markup:
    """For a file that makes no table yet, so that its heading can be pointed out."""
    width = min(max(map(len, top.lines.values())), _UNREAD_COLUMNS)
    lines = (_line(say, top, n, _raw(cells[:width], width)) for n, cells in top.lines.items())
    return _sheet([tag("th", say("line"), scope="col", colspan=width + 1)], lines)


def _raw(cells: list[str], width: int) -> list[Markup]:
    span = width if len(cells) == 1 else None
    return [tag("td", clipped(cell, _CHARACTERS), colspan=span) for cell in cells]


def _line(say: Words, top: Top, number: int, cells: list[Markup]) -> Markup:
    role = lists.line(say, top.heading, number, aria_label=say("line_of", line=number))
    first = tag("th", tag("span", number), role, scope="row")
    css = choices.line_role(top.heading, number)
    return tag("tr", first, *cells, css=f"line {css}", id=f"line-{number}")


def _sheet(heading: Iterable[Markup], lines: Iterable[Markup]) -> Markup:
    whole = tag("table", tag("thead", tag("tr", *heading)), tag("tbody", *lines))
    return tag("div", whole, css="sheet preview", tabindex=0)
