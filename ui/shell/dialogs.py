"""Whichever dialog is open: Share, the routes, the code, LaTeX, the upload, or a scene's own."""

from collections.abc import Callable
from functools import cache

from markupsafe import Markup

from core.listing import listing
from ui.hall import dialogs as hall
from ui.shell import question_dialog, route_dialog, share, takeaway
from ui.state.visit import Visit
from ui.upload import dialog
from ui.view import elements
from ui.view.controls import Details
from ui.words.markup import join, paragraph, tag


def draw(visit: Visit) -> Markup | None:
    say, intake = visit.say, visit.lesson.intake
    match visit.dialog:
        case "share-data" if visit.upload_in_use:
            title, contents = say("share.open"), share.with_data(visit)
        case "share" | "embed":
            title = say("share.open")
            contents = share.contents(visit, to_embed=visit.dialog == "embed")
        case "latex":
            title, contents = say("takeaway.latex"), takeaway.latex_contents(visit)
        case "route":
            title, contents = say("routes.open"), route_dialog.contents(visit)
        case "question":
            title, contents = say("questions.write"), question_dialog.contents(visit)
        case str(name) if name.startswith("class") and (found := hall.contents(visit)):
            title, contents = found
        case "code":
            code = elements.copyable(
                _coloured(visit.scene.code), say("copy_code"), say("share.copied")
            )
            title, contents = say("code"), join([paragraph(say.html("code_note")), code])
        case "upload" if intake:
            title, contents = say("upload.open"), dialog.contents(visit, intake.shape)
        case str(name) if isinstance(details := visit.view.control(name), Details):
            title, contents = visit.view.say(name), details.contents()
        case _:
            return None
    close = tag("button", "×", type="button", aria_label=say("close"), css="close")
    heading = tag("div", tag("h2", title, id="dialog-title"), close, css="spread")
    return tag(
        "dialog",
        tag("div", heading, contents, css="contents"),
        id=f"dialog-{visit.dialog}",
        role="dialog",
        aria_labelledby="dialog-title",
    )


@cache
def _coloured(functions: tuple[Callable[..., object], ...]) -> Markup:
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import PythonLexer

    coloured = highlight(listing(*functions), PythonLexer(), HtmlFormatter(nowrap=True))
    return tag("code", Markup(coloured), css="python")
