"""What each column of a table is for, with a first guess and the doubts about it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from . import corpus
from .errors import InputError
from .files import counts, guesses, headings
from .files.limits import WIDEST, Limits
from .files.notes import Note, doubt
from .tables import Table

IGNORED = "ignored"
_SINGLE = ("outcome", "text", "count", "trials")
_EXCLUDES = {"count": "trials", "trials": "count", "feature": "text"}


@dataclass(frozen=True)
class Roles:
    outcome: str | None = None  # the labels; or with `trials`, the number of successes
    features: tuple[str, ...] = ()
    text: str | None = None  # in place of features
    count: str | None = None  # how many like cases a row stands for
    trials: str | None = None

    @property
    def used(self) -> list[str]:
        named = self.outcome, *self.features, self.text, self.count, self.trials
        return [column for column in named if column is not None]

    def of(self, column: str) -> str:
        usual = "feature" if column in self.features else IGNORED
        return next((role for role in _SINGLE if getattr(self, role) == column), usual)

    def giving(self, column: str, role: str) -> Self:
        """Whichever column had this role, or one that cannot stand beside it, is then ignored."""
        if role not in (*_SINGLE, "feature", IGNORED):
            raise ValueError(role)
        changes: dict[str, Any] = {
            each: None for each in _SINGLE if each in (self.of(column), _EXCLUDES.get(role))
        }
        features = () if role == "text" else tuple(f for f in self.features if f != column)
        if role in _SINGLE:
            changes[role] = column
        return replace(self, features=(*features, *[column] * (role == "feature")), **changes)


def for_points(table: Table) -> tuple[Roles, list[Note]]:
    """For a model that learns from numbers."""
    if found := counts.guess_trials(table):
        successes, trials = found
        rest = _without(table, {trials, *counts.failures(table, *found)} - {successes})
        features = tuple(guesses.guess_features(rest, successes))
        asked = doubt("trials", column=trials, successes=successes)
        return Roles(successes, features, trials=trials), [asked]
    table, count, doubts = _counted(table)
    outcome, *rivals = guesses.outcomes(table)
    features = tuple(guesses.guess_features(table, outcome))
    doubts += [doubt("outcome", columns=[outcome, *rivals])] if rivals else []
    return Roles(outcome, features, count=count), doubts


def for_documents(table: Table) -> tuple[Roles, list[Note]]:
    """For naive Bayes: over a column of text or, failing one, over several of categories."""
    table, count, doubts = _counted(table)
    label, text = guesses.guess_documents(table)
    categories = guesses.categories(table)
    is_prose = text not in categories and corpus.is_prose(table.cells[text].head(200).tolist())
    has_text = is_prose or headings.key(text) in headings.TEXT
    if len(categories) > (1 if count else 2) and not has_text:
        label, *rivals = guesses.outcomes(table.keeping(categories))
        roles = Roles(label, tuple(c for c in categories if c != label), count=count)
    else:
        is_named = headings.key(label) in headings.LABEL
        rivals = [c for c in categories if c not in (label, text) and not is_named]
        roles = Roles(label, text=text, count=count)
    return roles, doubts + ([doubt("outcome", columns=[label, *rivals])] if rivals else [])


def cases(table: Table, roles: Roles, limits: Limits = WIDEST) -> Table:
    """The columns in use, with a row for each case. Its notes tell only of the counting."""
    if roles.outcome is None:
        raise InputError("no_outcome")
    used = replace(table.keeping(roles.used), notes=())
    if roles.trials:
        return counts.by_trials(used, roles.outcome, roles.trials, limits)
    return counts.by_count(used, roles.count, limits) if roles.count else used


def _counted(table: Table) -> tuple[Table, str | None, list[Note]]:
    """The table without its column of counts, that column, and the question about it."""
    if not (found := counts.guess_count(table)):
        return table, None, []
    column, is_likely = found
    asked = [doubt("count", column=column)]
    return (_without(table, {column}), column, asked) if is_likely else (table, None, asked)


def _without(table: Table, columns: set[str]) -> Table:
    return table.keeping([column for column in table.frame.columns if column not in columns])
