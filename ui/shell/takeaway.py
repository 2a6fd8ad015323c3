"""The toolbar's one entry for all that leaves the app, and the dialog with the scene's LaTeX."""

from markupsafe import Markup

from core.errors import InputError
from ui.state.visit import Visit
from ui.view import elements
from ui.words import latex
from ui.words.markup import formulas_in, join, paragraph, tag


def menu(visit: Visit) -> Markup:
    say = visit.say.within("takeaway")

    def item(edit: str, value: str, label: str) -> Markup:
        return elements.button(edit, label, value, role="menuitem", data_aside=True)

    # While a question is open, its answer stays hidden.
    view = None if visit.is_asking else visit.view
    items = [
        *(_picture(visit, kind) for kind in ("png", "svg") if view),
        item("shell.open", "latex", say("latex")) if view else None,
        item("shell.open", "embed", say("embed")),
        _worksheet(visit),
        item("shell.download", "notebook", say("notebook")) if view else None,
        *(
            item("shell.download", each.name, say("csv", name=view.say(f"download_{each.name}")))
            for each in (view.downloads if view else ())
            if view
        ),
    ]
    return elements.menu_of("takeaway", say("open"), items)


def _picture(visit: Visit, kind: str) -> Markup:
    """`ui/web/picture.js` makes it."""
    return tag(
        "button",
        visit.say(f"takeaway.{kind}"),
        type="button",
        role="menuitem",
        data_picture=kind,
        data_name=f"mottomo-{visit.page}-{visit.scene.name}",
        data_title=visit.view.say("title"),
        data_caption=visit.view.caption,
    )


def _worksheet(visit: Visit) -> Markup | None:
    return None


def latex_sources(visit: Visit) -> dict[str, str]:
    view, derived = visit.view, _derivation(visit)
    sources = {
        "formula": view.formula and latex.displayed(view.formula),
        "working": view.working and latex.tabular(view.working()),
        "derivation": derived and latex.displayed(derived),
    }
    return {name: source for name, source in sources.items() if isinstance(source, str)}


def latex_contents(visit: Visit) -> Markup:
    say = visit.say.within("takeaway")
    boxes = [
        tag("h3", say(name))
        + elements.copyable(tag("code", source), say(f"copy_{name}"), say("share.copied"))
        for name, source in latex_sources(visit).items()
    ]
    return join([paragraph(say.html("latex_note" if boxes else "no_latex")), *boxes])


def _derivation(visit: Visit) -> list[str]:
    """The formulas of the reading below the scene."""
    read = visit.lesson.readings.get(visit.scene.name)
    if not read or (visit.pooled and visit.pooled.view):
        return []
    try:
        facts = read(visit.settings, visit.context(visit.scene.name))
    except InputError:
        return []
    return formulas_in(visit.view.say.html("text", **facts))
