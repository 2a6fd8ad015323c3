"""What each choice in the dialog does to a recipe. A list's value names what it is about."""

import json
from dataclasses import replace
from typing import Any

from core.tables import Heading, Top
from core.text import label_key
from ui.course import Shape
from ui.state.memory import Memory
from ui.upload import recipes
from ui.upload.recipes import Recipe


def written(*parts: object) -> str:
    return json.dumps(parts, ensure_ascii=False)


def offered(before: Recipe | None, file: Any) -> Recipe:
    """A file that comes again, perhaps corrected, keeps the choices about its columns."""
    # Pasted cells are text already, so nothing is left to detect.
    encoding = "utf-8" if file.get("pasted") else None
    new = Recipe(str(file["token"]), str(file["name"]), int(file["size"]), encoding=encoding)
    if not before or before.name != new.name or file.get("pasted"):
        return new
    return replace(new, roles=before.roles, meanings=before.meanings, positive=before.positive)


def revise(memory: Memory, recipe: Recipe, shape: Shape, choice: str, value: Any) -> Recipe:
    match choice:
        case "sheet":
            return replace(recipe, sheet=str(value) or None, heading=None)
        case "encoding" | "decimal" | "positive" | "inspected":
            changes: dict[str, Any] = {choice: str(value) or None}
            return replace(recipe, **changes)
        case "line" if top := recipes.top(memory, recipe):
            return replace(recipe, heading=_heading(top, *json.loads(value)))
        case "role":
            return _with_role(memory, recipe, shape, *json.loads(value))
        case "meaning":
            column, typed, meant = map(str, json.loads(value))
            this = column, label_key(typed)
            others = (each for each in recipe.meanings if (each[0], label_key(each[1])) != this)
            return replace(recipe, meanings=(*others, (column, typed, meant)))
    raise ValueError(choice)


def line_role(heading: Heading, number: int) -> str:
    if number >= heading.start:
        return "data"
    return "names" if number in heading.names else "skipped"


def _heading(top: Top, number: int, role: str) -> Heading:
    """Nothing above the heading is data, and everything below the first data is."""
    names = set(top.heading.names) - {number}
    if role == "data":
        start = min(number, top.heading.start)
        return Heading(tuple(sorted(line for line in names if line < start)), start)
    if role == "names" and number > top.heading.start:
        names = set()  # the table begins further down than was thought
    named = names | {number} if role == "names" else names
    return Heading(tuple(sorted(named)), max(number + 1, top.heading.start))


def _with_role(memory: Memory, recipe: Recipe, shape: Shape, column: str, role: str) -> Recipe:
    before, order = recipes.chosen(memory, recipe, shape), recipes.table(memory, recipe).frame
    after = before.giving(column, role)
    # Taking the outcome's place is an exchange, so that neither column drops out unnoticed.
    was = before.of(column)
    if role in ("outcome", "text") and (ousted := getattr(before, role)) not in (None, column):
        is_swapped = was in ("outcome", "text") or (was == "feature" and role == "outcome")
        after = after.giving(ousted, was) if is_swapped else after
    features = tuple(name for name in order.columns if name in after.features)
    return replace(recipe, roles=replace(after, features=features))
