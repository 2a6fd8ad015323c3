"""The second part of the naive scene: find the slip in a tutorial's working."""

from dataclasses import replace

from markupsafe import Markup

from core import examples
from core.naive_bayes import Working
from lessons.naive_bayes import cases, sheets, wording
from lessons.naive_bayes.settings import Settings
from ui.course import Context
from ui.view.controls import Button, Segments
from ui.view.view import View
from ui.words import markup
from ui.words.catalogue import Words
from ui.words.formats import short
from ui.words.markup import join, tag


def view(settings: Settings, context: Context) -> View[Settings]:
    data = cases.table(settings, context)
    say = wording.of(context.say, data)
    right = cases.of_example(say.language, examples.SEA_AND_CITY[say.language]).working
    names, (place, misprint) = list(right.prior), examples.TUTORIAL_SLIP
    found = settings.suspect == place
    printed = right.joint | ({} if found else {names[place]: misprint})

    def row(name: str) -> list[object]:
        struck = tag("s", misprint) if found and name == names[place] else ""
        likelihood, product = tag("span", right.likelihood[name], css="like"), printed[name]
        return [
            tag("mark", name) if product == max(printed.values()) else name,
            join([f"{right.prior[name]} × ", likelihood, " = ", struck, " ", tag("b", product)]),
            join([sheets.bar(product / misprint), short(product)]),
        ]

    header = [say("editor_label"), say("slip_working"), say("product")]
    which = tag("p", say("which"), css="note")
    return View(
        settings,
        say,
        controls=[[Segments("part")], [which, *(_accuse(*each) for each in enumerate(names))]],
        panels=[markup.table(header, map(row, names), css="slip")],
        notes=[say.html("slip_only") if cases.is_upload(settings, data) else None],
        result=_verdict(say, right, settings.suspect),
    )


def _accuse(number: int, name: str) -> Button[Settings]:
    return Button(f"suspect_{number}", lambda settings: replace(settings, suspect=number), name)


def _verdict(say: Words, right: Working, suspect: int | None) -> list[Markup]:
    names, (place, misprint) = list(right.prior), examples.TUTORIAL_SLIP
    if suspect is None:
        return [say.html("slip_open", name=names[place])]
    name = names[suspect]
    values = {
        "name": name,
        "prior": right.prior[name],
        "likelihood": right.likelihood[name],
        "product": right.joint[name],
    }
    if suspect != place:
        return [say.html("slip_missed", **values)]
    return [say.html("slip_found", wrong=misprint, **values), sheets.verdict(say, right)]
