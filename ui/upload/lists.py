"""The drop-down lists with which a line, a column or a value is told what it is."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from core.files.oddities import Value
from core.roles import IGNORED, Roles
from core.tables import Heading
from core.text import label_key
from ui.course import Shape
from ui.upload import choices
from ui.view import elements
from ui.words.catalogue import Words, clipped

_ROLES = {
    "points": ("outcome", "feature", "count", "trials", IGNORED),
    "documents": ("outcome", "text", "feature", "count", IGNORED),
}


def plain(name: str, options: Mapping[str, str], chosen: object, **more: object) -> Markup:
    return elements.select(f"upload.{name}", options, chosen or "", data_aside=True, **more)


def line(say: Words, heading: Heading, number: int, **more: object) -> Markup:
    options = {
        choices.written(number, role): say(f"line_{role}") for role in ("names", "skipped", "data")
    }
    chosen = choices.written(number, choices.line_role(heading, number))
    return plain("line", options, chosen, **more)


def role(say: Words, shape: Shape, roles: Roles, column: str, **more: object) -> Markup:
    options = {choices.written(column, each): say(f"role_{each}") for each in _ROLES[shape]}
    return plain("role", options, choices.written(column, roles.of(column)), **more)


def outcome(say: Words, roles: Roles, columns: Sequence[str]) -> Markup:
    offered = dict.fromkeys([*columns, roles.outcome or ""])
    options = {choices.written(c, "outcome"): clipped(c) or say("undecided") for c in offered}
    return plain("role", options, choices.written(roles.outcome or "", "outcome"))


def meaning(say: Words, column: str, value: Value, others: Sequence[str]) -> Markup:
    """`others` are the values into which this one could be merged."""
    targets = dict.fromkeys([*others, value.meaning])
    meanings = {value.typed: say("meaning_real"), "": say("meaning_missing")} | {
        other: say("meaning_same", value=clipped(other))
        for other in targets
        if label_key(other) not in ("", label_key(value.typed))
    }
    options = {choices.written(column, value.typed, each): text for each, text in meanings.items()}
    chosen = value.meaning if value.meaning in meanings else value.typed
    return plain("meaning", options, choices.written(column, value.typed, chosen))
