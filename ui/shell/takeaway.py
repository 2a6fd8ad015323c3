"""The toolbar's one entry for all that leaves the app, and the dialog with the scene's LaTeX."""

from collections.abc import Iterator

from markupsafe import Markup

from ui.shell import reading
from ui.state import links
from ui.state.visit import Visit
from ui.view import elements
from ui.words import latex
from ui.words.markup import join, paragraph, tag


def menu(visit: Visit) -> Markup:
    say = visit.say.within("takeaway")

    def item(edit: str, value: str, label: str = "") -> Markup:
        return elements.button(edit, label or say(value), value, role="menuitem", data_aside=True)

    items = [item("shell.open", "embed"), _worksheet(visit)]
    if not visit.is_asking:  # or these would give its answer away
        view = visit.view
        tables = {d.name: say("csv", name=view.say(f"download_{d.name}")) for d in view.downloads}
        items = [
            _picture(visit, "png"),
            _picture(visit, "svg"),
            item("shell.open", "latex"),
            *items,
            item("shell.download", "notebook"),
            *(item("shell.download", *each) for each in tables.items()),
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
    """If the lesson has one. It is the exercise of the last number used, without its key."""
    there = visit.at("worksheet")
    try:
        topic = there.lesson.parameters["topic"].read(visit.page)
    except ValueError:
        return None
    address = links.address(there.changing(topic=topic, key=False))
    return elements.button(
        "shell.follow", visit.say("takeaway.worksheet"), address, role="menuitem"
    )


def latex_contents(visit: Visit) -> Markup:
    say = visit.say.within("takeaway")
    boxes = [
        tag("h3", say(name))
        + elements.copyable(tag("code", source), say(f"copy_{name}"), say("share.copied"))
        for name, source in _latex_sources(visit)
    ]
    return join([paragraph(say.html("latex_note" if boxes else "no_latex")), *boxes])


def _latex_sources(visit: Visit) -> Iterator[tuple[str, str]]:
    if visit.view.formula:
        yield "formula", latex.displayed(visit.view.formula)
    if visit.view.working:
        yield "working", latex.tabular(visit.view.working())
    if derived := reading.formulas(visit):
        yield "derivation", latex.displayed(derived)
