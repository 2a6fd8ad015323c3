"""Pack the upload on screen, with the screen's settings, once its owner has said yes."""

from dataclasses import dataclass

from core import parcel
from core.parcel import Parcel
from core.tables import Table
from ui.course import Shape
from ui.state import settings
from ui.state.visit import Visit
from ui.upload import limits, recipes
from ui.upload.recipes import Recipe
from ui.words.catalogue import clipped


@dataclass(frozen=True)
class ScreenFile:
    visit: Visit
    name: str = "screen"
    file_name: str = "mottomo-screen.txt"

    def contents(self) -> bytes:
        recipe, shape = _in_use(self.visit)
        table, chosen = recipes.table(self.visit.memory, recipe), settings.write(self.visit.own)
        screen = self.visit.page, tuple(chosen.items())
        return self.visit.memory.remember(_pack, table, recipe, shape, *screen)


def for_a_link(visit: Visit) -> str:
    return ScreenFile(visit).contents().removeprefix(parcel.OPENING).decode()


def travelling(visit: Visit) -> dict[str, object]:
    """Every column is named, however many there are."""
    recipe, _ = _in_use(visit)
    assert recipe.roles
    names = ", ".join(map(clipped, recipe.roles.used))
    return {"names": names, "rows": len(recipes.table(visit.memory, recipe).frame)}


def _in_use(visit: Visit) -> tuple[Recipe, Shape]:
    assert visit.lesson.intake
    shape = visit.lesson.intake.shape
    return visit.uploads[shape], shape


def _pack(
    table: Table, recipe: Recipe, shape: Shape, page: str, chosen: tuple[tuple[str, str], ...]
) -> bytes:
    assert recipe.roles
    whole = Parcel(recipe.name, page, dict(chosen), recipe.roles, recipe.positive or "", table)
    return parcel.pack(whole, shape == "points", limits.FILE)
