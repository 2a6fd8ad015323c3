"""Pack the upload on screen, with the screen's settings, once its owner has said yes."""

from dataclasses import dataclass, replace

from core import parcel
from core.corpus import Corpus
from core.parcel import Parcel
from ui.state import settings
from ui.state.visit import Visit
from ui.upload import limits, recipes
from ui.words.catalogue import clipped


@dataclass(frozen=True)
class ScreenFile:
    visit: Visit
    name: str = "screen"
    file_name: str = "mottomo-screen.txt"

    def contents(self) -> bytes:
        assert self.visit.lesson.intake
        is_numeric = self.visit.lesson.intake.shape == "points"
        return parcel.pack(_gathered(self.visit), is_numeric, limits.FILE)

    def for_a_link(self) -> str:
        return self.contents().removeprefix(parcel.OPENING).decode()


def travelling(visit: Visit) -> dict[str, object]:
    """Every column is named, however many there are."""
    whole = _gathered(visit)
    return {"names": ", ".join(map(clipped, whole.roles.used)), "rows": len(whole.table.frame)}


def _gathered(visit: Visit) -> Parcel:
    assert visit.lesson.intake
    assert visit.upload
    recipe, data = visit.uploads[visit.lesson.intake.shape], visit.upload
    assert recipe.roles
    table, roles, one = recipes.table(visit.memory, recipe), recipe.roles, recipe.positive
    if isinstance(data.content, Corpus):  # as they are on screen, where they may have been edited
        roles, one = replace(roles, count=None), data.one
        columns = ([row[place] for row in data.content.rows] for place in (0, 1))
        table = parcel.as_table(dict(zip(roles.used, columns, strict=True)))
    return Parcel(visit.page, settings.write(visit.own), roles, one or "", table)
