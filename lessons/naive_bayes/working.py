"""One class's posterior, step by step."""

from markupsafe import Markup

from core.errors import InputError
from core.textbook import naive_bayes as textbook
from lessons.naive_bayes import cases, sheets
from lessons.naive_bayes.cases import Case
from lessons.naive_bayes.settings import Settings
from ui.course import Context, scene
from ui.view.view import View
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.formats import short
from ui.words.markup import join, paragraph, tag


@scene(textbook.word_probability, textbook.likelihood, textbook.joint, textbook.posterior)
def view(settings: Settings, context: Context) -> View[Settings]:
    say = context.say
    try:
        case = cases.chosen(settings, context)
    except InputError as error:
        return cases.refused(settings, context, error)
    worked = case.working
    focus = cases.class_list(settings, case.model, (*worked.winners, *case.model.classes)[0])
    unscaled = say.html("not_yet", total=short(worked.total)) if 0 < worked.total < 1 else None
    return View(
        settings,
        say,
        controls=[[*cases.controls(settings, context), focus]],
        lead=paragraph(sheets.chips(say, worked)),
        panels=[
            sheets.documents(say, case.table, worked.words, focus.value),
            _blackboard(say, case, focus.value),
        ],
        layout="wide-right",
        result=[unscaled, sheets.verdict(say, worked)],
        downloads=[sheets.working_download(say, case)],
    )


def _blackboard(say: Words, case: Case, label: str) -> Markup:
    model, working = case.model, case.working
    fraction = formats.fraction

    def factor(word: str, times: int) -> Markup:
        count, total = model.count(word)[label], model.word_totals[label]
        counted = f"{count:,}/{total:,}"
        if model.alpha:
            alpha = formats.typed(model.alpha)
            counted = f"({count:,} + {alpha})/({total:,} + {alpha} × {len(model.vocabulary):,})"
        if times > 1:
            counted = f"({counted}){formats.superscript(times)}"
        return tag("span", tag("span", word, css="chip lit"), " ", counted, css="factor")

    factors = [factor(*each) for each in list(working.words.items())[: sheets.MOST_WORDS]]
    if len(working.words) > sheets.MOST_WORDS:
        factors.append(Markup("…"))
    likelihood = tag("span", fraction(working.likelihood[label]), css="like")
    prior, joint, total = map(fraction, (working.prior[label], working.joint[label], working.total))
    terms = [fraction(working.joint[c]) for c in cases.leaders(working, 6)]
    equals = formats.equals(working.likelihood[label], *working.joint.values(), working.total)
    terms += ["…"] if len(model.classes) > len(terms) else []
    share = working.posterior[label]
    steps = {
        "step_prior": tag("b", f"{model.document_counts[label]:,}/{len(case.table.labels):,}"),
        "step_likelihood": join([join(factors, " × "), likelihood], equals)
        if factors
        else likelihood,
        "step_product": join([f"{prior} × ", likelihood, equals, tag("b", joint)]),
        "step_total": join([" + ".join(terms), equals, tag("b", total)]),
        "step_posterior": join(
            [
                f"{joint} ÷ {total}{equals}",
                tag("b", fraction(share)),
                f" ({formats.percent(share)})",
            ]
        )
        if working.winners
        else say.html("undefined"),
    }
    items = (
        tag("li", tag("small", say.html(key, name=label, total=model.word_totals[label])), line)
        for key, line in steps.items()
    )
    return tag("div", tag("ol", *items), css="sheet blackboard", tabindex=0)
