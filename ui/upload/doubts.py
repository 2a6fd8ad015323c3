"""A question for each doubtful guess, with that guess as its first answer."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from core.datasets import digest
from core.files import labels, oddities
from core.files.oddities import Value
from core.roles import Roles
from core.tables import Note, Table, Top
from ui.course import Shape
from ui.upload import lists
from ui.words.catalogue import Words, clipped
from ui.words.markup import paragraph, tag

_MOST_OF_A_COLUMN = 3  # the rest are in its list of values


def of_lines(say: Words, top: Top) -> Iterator[Markup]:
    for doubt in top.doubts:
        number = doubt.details.get("line")
        control = lists.line(say, top.heading, number) if isinstance(number, int) else None
        yield _asked(say.html(f"files.doubts.{doubt.code}", **doubt.details), control, number)


def of_columns(say: Words, shape: Shape, roles: Roles, doubts: Sequence[Note]) -> Iterator[Markup]:
    for doubt in doubts:
        match doubt.details:
            case {"columns": list(columns)}:
                control = lists.outcome(say, roles, columns)
            case details:
                control = lists.role(say, shape, roles, str(details["column"]))
        yield _asked(say.html(f"files.doubts.{doubt.code}", **doubt.details), control, doubt.code)


def odd_values(read: Table, roles: Roles) -> dict[str, list[Value]]:
    """Of each column in use. A text is no value."""
    used = (column for column in roles.used if column != roles.text and read.top)
    return {column: oddities.values(read, column, bool(roles.text)) for column in used}


def of_values(say: Words, read: Table, odd: dict[str, list[Value]]) -> Iterator[Markup]:
    for column, values in odd.items():
        doubtful = sorted((v for v in values if v.doubt), key=lambda value: value.typed)
        for value in doubtful[:_MOST_OF_A_COLUMN]:
            facts = {"column": clipped(column), "value": value.typed, "count": value.count}
            control = lists.meaning(say, column, value, _targets(read, column, values))
            said = say.html(f"files.doubts.{value.doubt}", **facts)
            yield _asked(said, control, column, value.typed)


def all_values(say: Words, read: Table, column: str, is_literal: bool) -> Markup:
    values = oddities.values(read, column, is_literal)
    listed = sorted(values[: oddities.MOST_LISTED], key=_in_order)
    targets = _targets(read, column, values)

    def each(value: Value) -> Markup:
        name = say.html("value", value=value.typed, count=value.count)
        control = lists.meaning(say, column, value, targets)
        return tag("label", tag("span", name), control, id=f"value-{digest(value.typed)}")

    kind = "numbers" if labels.is_numeric(read, column) else "words" if values else "none"
    said = say.html(f"values_{kind}", column=clipped(column), most=oddities.MOST_LISTED)
    return tag("div", paragraph(said), tag("div", *map(each, listed)), css="values")


def _in_order(value: Value) -> tuple[bool, float, str]:
    """The same whatever is chosen, so that no list moves under the hand."""
    try:
        return True, float(value.typed), ""
    except ValueError:
        return False, 0, value.typed.casefold()


def _targets(read: Table, column: str, values: list[Value]) -> list[str]:
    """The commonest values. A measurement is not merged into another."""
    if labels.is_numeric(read, column) and read.frame[column].nunique() > oddities.MOST_LISTED:
        return []
    real = sorted((v for v in values if v.meaning == v.typed), key=lambda value: -value.count)
    return [value.typed for value in real[: oddities.MOST_LISTED]]


def _asked(said: Markup, control: Markup | None, *about: object) -> Markup:
    kind = "label" if control else "p"
    return tag(kind, tag("span", said), control, css="doubt", id=f"doubt-{digest(*about)}")
