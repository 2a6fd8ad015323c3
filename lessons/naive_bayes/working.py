"""One class's posterior, step by step."""

from markupsafe import Markup

from core.errors import InputError
from core.naive_bayes import Model
from core.textbook import naive_bayes as textbook
from lessons.naive_bayes import cases, sheets, typeset, wording
from lessons.naive_bayes.cases import Case
from lessons.naive_bayes.counting import Counting
from lessons.naive_bayes.settings import Settings
from ui.course import Context, scene
from ui.view.controls import NumberField
from ui.view.view import View
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import short
from ui.words.markup import join, paragraph, tag


@scene(textbook.word_probability, textbook.likelihood, textbook.joint, textbook.posterior)
def view(settings: Settings, context: Context) -> View[Settings]:
    say = wording.of(context.say, cases.table(settings, context))
    try:
        case = cases.chosen(settings, context)
    except InputError as error:
        return cases.refused(settings, context, error)
    worked, counting = case.working, Counting(say, case)
    focus = cases.class_list(settings, case, (*worked.winners, *case.model.classes)[0])
    unscaled = say.html("not_yet", total=short(worked.total)) if 0 < worked.total < 1 else None
    return View(
        settings,
        say,
        controls=[[*cases.controls(settings, context), focus, NumberField("alpha", step=0.5)]],
        embedded=cases.embedded(settings, context),
        lead=paragraph(sheets.chips(say, worked, counting)),
        hint="hint_numbers",
        panels=[
            sheets.documents(say, case.data, counting, worked.words, focus.value),
            _blackboard(say, case, counting, focus.value),
        ],
        layout="wide-right",
        notes=sheets.unused(say, case.data.content),
        result=[sheets.blank(say, case, focus.value), unscaled, sheets.verdict(say, worked)],
        downloads=[sheets.working_download(say, case)],
        working=lambda: typeset.working(say, case),
    )


def _blackboard(say: Words, case: Case, counting: Counting, label: str) -> Markup:
    model, working = case.model, case.working
    fraction, number = formats.fraction, counting.number

    def factor(word: str, times: int) -> Markup:
        tally = case.tally(word)
        count = number("count", f"{tally.count(word)[label]:,}", label, word)
        total = number("words", f"{tally.word_totals[label]:,}", label, word)
        different = number("vocabulary", f"{len(tally.vocabulary):,}", word=word)
        counted = join([count, total], "/")
        if case.is_blank(word, label):
            counted = join(["1/", different])
        elif model.alpha:
            alpha = formats.typed(model.alpha)
            counted = join(["(", count, f" + {alpha})/(", total, f" + {alpha} × ", different, ")"])
        if times > 1:
            counted = join(["(", counted, ")", formats.superscript(times)])
        return tag("span", tag("span", word, css="chip lit"), " ", counted, css="factor")

    factors = [factor(*each) for each in list(working.words.items())[: sheets.MOST_WORDS]]
    if len(working.words) > sheets.MOST_WORDS:
        factors.append(Markup("…"))
    likelihood = tag("span", fraction(working.likelihood[label]), css="like")
    prior, joint, total = map(fraction, (working.prior[label], working.joint[label], working.total))
    terms = [number("product", fraction(working.joint[c]), c) for c in cases.leaders(working, 6)]
    equals = formats.equals(working.likelihood[label], *working.joint.values(), working.total)
    terms += [Markup("…")] if len(model.classes) > len(terms) else []
    share = working.posterior[label]
    own = number("prior", f"{model.document_counts[label]:,}", label)
    steps = {
        "step_prior": tag("b", own, "/", number("documents", f"{len(case.data.content.labels):,}")),
        "step_likelihood": join([join(factors, " × "), likelihood], equals)
        if factors
        else likelihood,
        "step_product": join([f"{prior} × ", likelihood, equals, tag("b", joint)]),
        "step_total": join([join(terms, " + "), equals, tag("b", total)]),
        "step_posterior": join(
            [
                f"({joint}) ÷ ({total}){equals}",
                tag("b", fraction(share)),
                f" ({formats.percent(share)})",
            ]
        )
        if working.winners
        else say.html("undefined"),
    }
    words = model.word_totals[label] if isinstance(model, Model) else None
    items = (
        tag("li", tag("small", say.html(key, name=label, total=words)), line)
        for key, line in steps.items()
    )
    return tag("div", tag("ol", *items), css="sheet blackboard", tabindex=0)
