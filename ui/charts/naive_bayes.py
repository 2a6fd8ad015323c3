"""Smoothing and repetition. `_SMOOTHED` and `posteriors` mirror `core.naive_bayes`."""

from ui.charts import expressions as ex
from ui.charts import kit
from ui.charts.kit import Look, Spec, cached
from ui.charts.marks import Pixels, dot, haloed, line, readout, rows, rule
from ui.charts.palette import DASHED, INK, LIKE, MUTED
from ui.charts.plots import Axis, axes, bars

_SMOOTHED = "(datum.count + alpha) / max(datum.total + alpha * vocabulary, 1e-300)"


@cached
def word_probabilities(look: Look) -> Spec:
    words = rows("words", chance=_SMOOTHED)
    colour = f"datum.asked ? {LIKE} : {MUTED}"
    filled_in = ex.fill(
        "(@count + @alpha) / (@total + @alpha × @size) = ",
        count="format(datum.count, ',')",
        alpha=ex.short("alpha"),
        total="format(datum.total, ',')",
        size="format(vocabulary, ',')",
    )
    text = f"(datum.asked && !narrow ? {filled_in} : '') + {ex.short('datum.chance')}"
    return kit.spec(
        look,
        "words_alt",
        *bars(
            words,
            Axis(look.text("word_axis"), "[0, (narrow ? 1.3 : 2.2) * largest]", 3),
            "length(data('words'))",
            "datum.chance",
            text,
            colour,
            "datum.asked",
        ),
        readout("focus_title", LIKE),
        live=["alpha"],
        margins=(8.2, 2.4, 0.5, 3.4),
    )


@cached
def posteriors(look: Look) -> Spec:
    terms = rows("cells", term=f"datum.times ? datum.times * log({_SMOOTHED}) : 0")
    scores = terms.transform_aggregate(log="sum(term)", groupby=["name", "place", "prior"])
    scores = rows(scores, score="datum.log + log(datum.prior)").transform_joinaggregate(
        top="max(score)"
    )
    scores = rows(scores, weight="isFinite(datum.top) ? exp(datum.score - datum.top) : 0")
    scores = scores.transform_joinaggregate(total="sum(weight)")
    shares = rows(scores, "datum.place >= 0", share="datum.total ? datum.weight / datum.total : 0")
    winning = "datum.weight > 1 - 1e-12"
    vanishing = f"isFinite(datum.score) ? '< 0.1%' : {look.text('ruled_out')}"
    text = f"datum.share ? {ex.percent('datum.share')} : {vanishing}"
    axis = Axis(look.text("posterior"), "[0, 1.3]", [0, 0.5, 1], "format(datum.value, '.0%')")
    return kit.spec(
        look,
        "posteriors_alt",
        *bars(shares, axis, "shown", "datum.share", text, f"{winning} ? {INK} : {MUTED}", winning),
        readout(ex.fill("α = @alpha", alpha=ex.short("alpha"))),
        live=["alpha"],
        margins=(6, 2.4, 0.5, 3.4),
    )


@cached
def repetition(look: Look) -> Spec:
    now = rows("shares", where="datum.repeats == round(repeats)")
    # Labels keep their order and their distance, however close the lines come.
    ranked = now.transform_window(rank="row_number()", sort=[{"field": "share"}])
    ranked = rows(ranked, slack="datum.share - datum.rank * 1.2 * em / height")
    ranked = ranked.transform_window(lift="max(slack)", sort=[{"field": "rank"}])
    y = "max(datum.lift, -0.3 * em / height) + datum.rank * 1.2 * em / height"
    colour, flipped = f"datum.eventual ? {LIKE} : {MUTED}", "repeats > (narrow ? 25 : 38)"
    text = f"datum.name + ' ' + {ex.percent('datum.share')}"
    return kit.spec(
        look,
        "repetition_alt",
        axes(
            Axis(look.text("repeats_label"), "[1, 50]", [1, 10, 20, 30, 40, 50]),
            Axis(
                look.text("posterior"),
                "[0, 1.08]",
                [0, 0.5, 1],
                "format(datum.value, '.0%')",
                grid=True,
            ),
        ),
        line(
            rows("shares"),
            "datum.repeats",
            "datum.share",
            colour,
            detail="datum.place",
            opacity=0.75,
            strokeWidth="datum.eventual ? em / 4.5 : 1.5",
        ),
        rule(
            MUTED, x="repeats", y=Pixels("0"), y2=Pixels("height"), strokeDash=DASHED, strokeWidth=1
        ),
        dot("datum.repeats", "datum.share", colour, now),
        *haloed(
            text,
            "repeats",
            y,
            f"datum.eventual ? {LIKE} : {INK}",
            ranked,
            f"{flipped} ? 'right' : 'left'",
            dx=f"({flipped} ? -1 : 1) * em",
            fontWeight=600,
        ),
        live=["repeats"],
        margins=(4.8, 0.8, 0.8, 3.4),
    )
