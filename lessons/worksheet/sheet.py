"""The page: the problem, its steps, and what only paper needs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from core import exercises
from core.exercises.marking import mark
from lessons.worksheet import bayes, coin, logistic, naive_bayes, steps
from lessons.worksheet.settings import Settings
from lessons.worksheet.telling import Telling
from ui.course import Context, scene
from ui.state.settings import next_seed
from ui.view.addresses import is_local, qr_source
from ui.view.controls import Bound, Button, NumberField, Segments, Toggle
from ui.view.view import View
from ui.words.catalogue import Words
from ui.words.markup import paragraph, tag

_TELL: dict[str, Callable[[Words, Any], Telling]] = {
    "coin": coin.tell,
    "logistic": logistic.tell,
    "bayes": bayes.tell,
    "naive_bayes": naive_bayes.tell,
}
_recent_qr = lru_cache(maxsize=256)(qr_source)  # the sheet is drawn again for every entry


@scene()
def view(settings: Settings, context: Context) -> View[Settings]:
    say = context.say
    undo = tag("span", say("clear"), css="clear") + tag("span", say("undo"), css="undo")
    return View(
        settings,
        say,
        controls=[
            [
                Segments("topic"),
                NumberField("seed"),
                Button("another", lambda now: replace(now, seed=next_seed(now.seed))),
                Toggle("key"),
                tag("button", undo, type="button", id="clear-entries"),
                tag("button", say("print"), type="button", id="print", css="primary"),
            ]
        ],
        embedded=[Bound("entries")],
        lead=_worksheet(say.within(settings.topic), settings, context.root),
    )


def _worksheet(say: Words, settings: Settings, root: str) -> Markup:
    exercise = exercises.draw(settings.topic, settings.seed)
    told, sent = _TELL[settings.topic](say, exercise), dict(parse_qsl(settings.entries))
    verdicts = mark(
        exercise, {name: sent.get(settings.field(name), "") for name in exercise.blanks}
    )
    scenes = {label: _address(say, settings.topic, link) for label, link in told.scenes.items()}
    here = _address(say, "worksheet", {"topic": settings.topic, "seed": settings.seed})
    title = say("heading", seed=str(settings.seed), topic=say("subject"))
    conclusion = tag("p", told.conclusion, css="conclusion") if settings.key else None
    problem = tag(
        "div",
        tag("p", tag("span", say("student")), tag("span", say("date")), css="name-line on-paper"),
        tag("h1", title, tabindex=-1),
        tag("div", *told.problem, paragraph(say.html("digits")), css="givens"),
        tag("div", *(_scene_link(say(k), link) for k, link in scenes.items()), css="on-screen"),
        css="problem",
    )
    fields = steps.fields(say, settings, exercise, told, verdicts)
    score = paragraph(*steps.summary(say, exercise, verdicts), css="score", role="status")
    outcome = tag("div", conclusion, score, css="outcome on-screen")
    footer = _footer(say, root + here, root + scenes["in_lesson"])
    key = None
    if settings.key:
        heading = tag("h2", say("key_heading", heading=title))
        key = tag("div", heading, steps.key(say, exercise, told), conclusion, css="key on-paper")
    return tag(
        "div",
        tag("div", problem, fields, outcome, footer, css="exercise"),
        key,
        css=f"worksheet on-{settings.topic}" + " with-key" * settings.key,
        id=settings.field("sheet"),
        data_marked=settings.entries,
    )


def _address(say: Words, page: str, link: Mapping[str, object]) -> str:
    return f"{page}?{urlencode({**link, 'lang': say.language}, safe=':,')}"


def _scene_link(label: str, address: str) -> Markup:
    return tag("a", label, href=f"./{address}", data_edit="shell.follow", value=address)


def _footer(say: Words, here: str, scene: str) -> Markup:
    def code(link: str, *words: Markup) -> Markup:
        return tag("a", tag("img", src=_recent_qr(link), alt=""), tag("span", *words), href=link)

    # On the paper, so that the print preview shows it and a learner at the screen is spared it.
    warning = [tag("small", say("local"))] if is_local(here) else []
    return tag(
        "div",
        code(here, say.html("check_online"), tag("small", here), *warning),
        code(scene, say.html("in_lesson")),
        css="codes on-paper",
    )
