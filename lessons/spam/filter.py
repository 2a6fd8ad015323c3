"""The evidence in a message's words. Every number is worked out in `core.spam`."""

from markupsafe import Markup

from core import spam, text
from core.datasets import Dataset
from core.inbox import Inbox
from core.spam import Verdict
from core.textbook import spam as textbook
from lessons.spam import inboxes
from lessons.spam.settings import Settings
from ui.charts.marks import Pixels, haloed, label, mark, rows, rule
from ui.charts.palette import INK, MUTED, ONE, ZERO
from ui.charts.plots import Axis, axes
from ui.charts.specs import Look, Spec, cached, spec
from ui.course import Context, scene
from ui.view.controls import TextField
from ui.view.view import Chart, View, columns
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import fixed
from ui.words.markup import join, tag

_MOST_STEPS = 8
_MOST_TINTED = 40
_STRONG_EVIDENCE = 3  # tinted in full


@scene(textbook.word_probabilities, textbook.evidence, textbook.log_odds, textbook.probability)
def view(settings: Settings, context: Context) -> View[Settings]:
    say, message = context.say, settings.message
    if message is None:
        message = say("english_example" if settings.data in ("en", "sms") else "example")
    language = ("ja" if text.is_japanese(message) else "en") if message.strip() else None
    chosen = inboxes.chosen(settings, context, language)
    trained, telling = context.memory.compute(_train, chosen.data)
    words = text.words(message)
    verdict, start = spam.weigh(trained, words), trained.prior_log_odds
    steps = [
        (say("prior"), False, 0.0, start),
        *(
            (word or say("other_words"), True, *ends)
            for word, *ends in spam.waterfall(verdict, start, _MOST_STEPS)
        ),
        (say("verdict"), False, 0.0, verdict.log_odds),
    ]
    return View(
        settings,
        say,
        notices=[chosen.notice],
        controls=[[TextField("message", value=message), *chosen.controls]],
        lead=_tinted(say, words, verdict),
        panels=[
            Chart(_waterfall, {"steps": columns("name word before after", steps)}, chosen.names),
            Chart(_telling, {"words": columns("name evidence", telling)}),
        ],
        layout="mostly-left",
        notes=[chosen.credit],
        result=_verdict(say, chosen.data, verdict),
    )


def _train(messages: Inbox) -> tuple[spam.Filter, list[tuple[str, float]]]:
    trained = spam.train_on_all(messages)
    return trained, spam.most_telling(trained, 5)


def _verdict(say: Words, data: Dataset[Inbox], verdict: Verdict) -> list[Markup | None]:
    total, share = fixed(verdict.log_odds, 2), formats.uncertain(verdict.probability)
    key = "is_one" if verdict.log_odds > 0 else "is_zero"
    if abs(verdict.log_odds) < 1e-9:  # a tie, which rounding must not break
        key = "undecided"
    return [
        None if verdict.evidence else say.html("only_prior"),
        say.html(key, one=data.one, zero=data.zero),
        say.html("sum", total=total, share=share, one=data.one),
    ]


def _tinted(say: Words, words: list[str], verdict: Verdict) -> Markup:
    def chip(word: str) -> Markup:
        if word not in verdict.evidence:
            return tag("span", word, css="chip unknown")
        evidence = verdict.evidence[word]
        colour = "one" if evidence > 0 else "zero"
        strength = min(abs(evidence) / _STRONG_EVIDENCE, 1)
        depth = f"{0.05 + 0.4 * strength:.0%}"
        tinted = f"background: color-mix(in srgb, var(--{colour}) {depth}, transparent)"
        return tag("span", word, css="chip", style=tinted)

    chips = [*map(chip, words[:_MOST_TINTED]), *["…"] * (len(words) > _MOST_TINTED)]
    unknown = say.html("unknown", words=say.named(verdict.unknown)) if verdict.unknown else ""
    return tag("p", join(chips, " "), " ", tag("span", unknown, css="note"), "\xa0", css="tinted")


def _towards(value: str) -> str:
    return f"{value} > 0 ? {ONE} : {ZERO}"


@cached
def _waterfall(look: Look) -> Spec:
    steps, middle = rows("steps", change="datum.after - datum.before"), "datum.place + 0.5"
    bounds = {
        "reached": "extent(pluck(data('steps'), 'after'))",
        "room": "max(reached[1], 1) - min(reached[0], -1)",
        "count": "length(data('steps'))",
    }
    domain = (
        "[min(reached[0], -1) - 0.05 * room, max(reached[1], 1) + (narrow ? 0.32 : 0.16) * room]"
    )
    colour = f"datum.word ? ({_towards('datum.change')}) : {INK}"
    half = "min(0.36, em * count / height)"
    above, is_total = Pixels("-0.8 * em"), "datum.place == count - 1"
    numbered = rows(
        steps,
        end="max(datum.before, datum.after)",
        shown="format(datum.change, '+.2f')",
        term=f"{is_total} ? 0 : +replace(datum.shown, '−', '-')",
    ).transform_joinaggregate(terms="sum(term)")
    is_off = f"{is_total} && abs(datum.terms - datum.change) > 0.005"
    return spec(
        look,
        "waterfall_alt",
        axes(Axis(look.text("odds_axis"), domain, 5), Axis(None, "[count, 0]")),
        rule(MUTED, x="0", y=Pixels("-1.2 * em"), y2=Pixels("height")),
        rule(
            MUTED,
            rows(steps, where="datum.place < count - 1"),
            x="datum.after",
            y=middle,
            y2="datum.place + 1.5",
            strokeWidth=1,
        ),
        mark(
            "rect",
            steps,
            x="datum.before",
            x2="datum.after",
            y=f"{middle} - {half}",
            y2=f"{middle} + {half}",
            fill=colour,
        ),
        label(
            "datum.name",
            Pixels("-0.5 * em"),
            middle,
            colour,
            steps,
            "right",
            fontWeight="datum.word ? 400 : 700",
            limit="left_margin - 0.5 * em",
        ),
        haloed(
            f"({is_off} ? '≈ ' : '') + datum.shown",
            # Where the zero line would run through a number, it stands beyond the line.
            f"inrange(datum.end, [-3.2 * em * span({domain}) / width, 0]) ? 0 : datum.end",
            middle,
            colour,
            numbered,
            "left",
            dx=5,
        ),
        label("'← ' + zero_name", "0", above, ZERO, None, "right", dx=-6, fontWeight=700),
        label("one_name + ' →'", "0", above, ONE, None, "left", dx=6, fontWeight=700),
        define=bounds,
        margins=(6.5, 1.6, 1.5, 3.2),
    )


@cached
def _telling(look: Look) -> Spec:
    words, middle = rows("words"), "datum.place + 0.5"
    colour = _towards("datum.evidence")
    reach = {
        "ends": "extent(pluck(data('words'), 'evidence'))",
        "reach": "max(1e-9, ends[1], -ends[0])",
    }
    return spec(
        look,
        "telling_alt",
        axes(
            Axis(look.text("evidence_axis"), "[-reach, reach]", 3),
            Axis(None, "[length(data('words')), 0]"),
        ),
        mark(
            "rect",
            words,
            x="0",
            x2="datum.evidence",
            y="datum.place + 0.18",
            y2="datum.place + 0.82",
            fill=colour,
        ),
        label(
            "datum.name",
            "0",
            middle,
            colour,
            words,
            "datum.evidence > 0 ? 'right' : 'left'",
            dx="datum.evidence > 0 ? -6 : 6",
            limit="width / 2",
        ),
        label(look.text("telling"), Pixels("width / 2"), Pixels("-0.8 * em"), INK, fontWeight=700),
        define=reach,
        margins=(0.8, 1.6, 0.8, 3.2),
    )
