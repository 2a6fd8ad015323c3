"""The numbered steps: as fields with their verdicts, and as the key."""

from collections.abc import Callable, Mapping
from itertools import groupby

from markupsafe import Markup

from core.exercises.blanks import Blank, Exercise
from core.exercises.marking import Verdict
from lessons.worksheet.settings import Settings
from lessons.worksheet.telling import Line, Telling
from ui.words.catalogue import Words
from ui.words.markup import tag

_SIGNS = {"right": "✓", "carried": "↳", "unreadable": "?"}


def fields(
    say: Words,
    settings: Settings,
    exercise: Exercise,
    told: Telling,
    verdicts: Mapping[str, Verdict],
) -> Markup:
    """The browser fills them, so that no answer from here can overwrite what is being typed."""

    def field(blank: Blank) -> Markup:
        name, line = settings.field(blank.name), told.lines[blank.name]
        verdict = verdicts.get(blank.name)
        plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
        return tag(
            "div",
            tag("label", line.label, for_=name),
            tag("input", type="text", id=name, aria_describedby=f"on-{name}", **plain),
            tag(
                "p",
                verdict and _said(say.within(f"{say.section}.{blank.step}"), line, verdict),
                css=f"verdict {verdict.kind if verdict else ''}",
                id=f"on-{name}",
                aria_live="polite",
                aria_atomic="true",
            ),
            _working(line, "") if settings.key else None,
            css="blank",
        )

    return _steps(say, exercise, told, field, settings.key)


def key(say: Words, exercise: Exercise, told: Telling) -> Markup:
    def line(blank: Blank) -> Markup:
        return _working(told.lines[blank.name], told.lines[blank.name].label)

    return _steps(say, exercise, told, line, with_rules=True)


def summary(say: Words, exercise: Exercise, verdicts: Mapping[str, Verdict]) -> list[Markup | None]:
    if not verdicts:
        return [say.html("how_to_check")]
    steps = list(dict.fromkeys(blank.step for blank in exercise.blanks.values()))
    wrong = [exercise.blanks[name].step for name, v in verdicts.items() if v.kind != "right"]
    right, count = len(verdicts) - len(wrong), len(exercise.blanks)
    if right == count:
        return [say.html("all_right")]
    first = say.html("first_wrong", step=steps.index(wrong[0]) + 1) if wrong else None
    return [say.html("so_far", right=right, count=count), first]


def _steps(
    say: Words, exercise: Exercise, told: Telling, draw: Callable[[Blank], Markup], with_rules: bool
) -> Markup:
    items = (
        tag(
            "li",
            tag("p", say.html(f"{step}.ask", **told.facts)),
            tag("p", say(f"{step}.rule", **told.facts), css="rule") if with_rules else None,
            tag("div", *map(draw, blanks), css="blanks"),
        )
        for step, blanks in groupby(exercise.blanks.values(), lambda blank: blank.step)
    )
    return tag("ol", *items, css="asked")


def _working(line: Line, label: str) -> Markup:
    return tag("p", label, f" {line.working} ", tag("b", line.result), css="worked")


def _said(say: Words, line: Line, verdict: Verdict) -> Markup:
    """It is heard after the focus has moved on, so it begins with the field's name."""
    why = say.problem(verdict.error) if verdict.error else say.html(verdict.mistake or verdict.kind)
    sign = tag("b", _SIGNS.get(verdict.kind, "✗"), " ", aria_hidden="true")
    return tag("span", tag("span", f"{line.label}: ", css="only-heard"), sign, why)
