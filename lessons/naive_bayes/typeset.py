"""Every class's working as a table in LaTeX."""

from lessons.naive_bayes import wording
from lessons.naive_bayes.cases import Case
from ui.words import formats, latex
from ui.words.catalogue import Words, clipped
from ui.words.formats import stacked, tex

_MOST_FACTORS = 4


def working(say: Words, case: Case) -> latex.Table:
    worked, text = case.working, latex.text
    words = worked.occurrences

    def likelihood(label: str) -> str:
        value = worked.likelihood[label]
        if not 1 < len(words) <= _MOST_FACTORS:
            return stacked(value)
        factors = [worked.factors[label][word] for word in words]
        steps = r" \times ".join(map(stacked, factors))
        return steps + tex(formats.equals(value, *factors)) + stacked(value)

    def posterior(label: str) -> str:
        share = worked.posterior[label]
        decimal = formats.rounded_to(share) if share.denominator > 1 else ""
        return stacked(share) + (decimal if formats.is_short(share) else "")

    def row(label: str) -> list[str]:
        steps = stacked(worked.prior[label]), likelihood(label), stacked(worked.joint[label])
        name = text(clipped(label))
        return [
            rf"\textbf{{{name}}}" if label in worked.winners else name,
            *map(latex.inline, steps),
            latex.inline(posterior(label)) if worked.winners else "--",
        ]

    asked = wording.shared(say)("counted", words=say.named(list(map(clipped, words))) or "-")
    alpha = latex.inline(f"α = {tex(formats.typed(case.model.alpha))}")
    names = ("prior", "likelihood_name", "product", "posterior")
    total = latex.inline(stacked(worked.total))
    return latex.Table(
        f"{text(asked)} ({alpha})",
        [text(clipped(wording.header(say, case.data)[0])), *(text(say(key)) for key in names)],
        list(map(row, worked.prior)),
        [text(say("total")), "$1$", "", total, "$1$" if worked.winners else "--"],
    )
