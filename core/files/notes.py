"""What was skipped or reinterpreted, so that nothing happens to a user's data in silence."""

from dataclasses import dataclass

_EXCERPT = 40  # characters


@dataclass(frozen=True)
class Note:
    """Like an `InputError`, a `code` and `details` for the interface to word in any language."""

    code: str
    details: dict[str, object]


def note(code: str, **details: object) -> Note:
    return Note(code, details)


def doubt(code: str, **details: object) -> Note:
    """A guess that the user should be asked about."""
    return Note(code, details)


def excerpt(cell: str) -> str:
    """Enough of a cell to find it by."""
    line = " ".join(cell.split(maxsplit=_EXCERPT))
    return line if len(line) <= _EXCERPT else line[:_EXCERPT] + "…"
