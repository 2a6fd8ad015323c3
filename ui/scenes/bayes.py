"""Conditional probability and Bayes' theorem."""

from fractions import Fraction

from core import bayes
from core.checks import exact
from ui import controls, formats, live, stage
from ui.charts import bayes as charts
from ui.formats import tex, tint
from ui.live import Slider
from ui.stage import Chart, scene
from ui.visit import Visit

RARE_SPAM = {"story": "mail", "prior": exact(0.01), "hit": exact(0.9), "false_alarm": exact(0.09)}
MEDICAL_TEST = {
    "story": "medical",
    "prior": exact(0.005),
    "hit": exact(0.99),
    "false_alarm": exact(0.01),
}


@scene(bayes.conditional, bayes.overlap)
def conditional(visit: Visit) -> None:
    say, x, y = visit.say, visit["x"], visit["y"]
    live.sliders(visit, Slider("x", "one"), Slider("y", "like"), Slider("overlap"))
    with controls.row():
        controls.segments(visit, "given")
    venn = Chart(charts.venn, constants={"given": visit["given"]})
    stage.charts(visit, venn, Chart(charts.both_directions))
    both = bayes.overlap(x, y, visit["overlap"])
    asked, given, whole = ("X", "Y", y) if visit["given"] == "y" else ("Y", "X", x)
    definition = rf"P({asked} \mid {given}) = \frac{{P(X \land Y)}}{{P({given})}}"
    if whole:
        share = _number(bayes.conditional(both, whole))
        definition += rf" = \frac{{{_number(both)}}}{{{_number(whole)}}} = {share}"
    stage.formula(definition)
    if not (x and y):
        return stage.result(say.html("impossible", name="Y" if x else "X"))
    forward, backward = bayes.conditional(both, x), bayes.conditional(both, y)
    return stage.result(
        say.html("result", forward=formats.percent(forward), backward=formats.percent(backward)),
        say.html("differ" if forward != backward else "same_size" if both else "apart"),
    )


@scene(bayes.posterior, bayes.evidence, bayes.head_count)
def theorem(visit: Visit) -> None:
    section = f"bayes.theorem.{visit['story']}"
    say = visit.say.within(section)
    rates = prior, hit, false_alarm = visit["prior"], visit["hit"], visit["false_alarm"]
    live.sliders(
        visit,
        Slider("prior", "one", step=0.001),
        Slider("hit", "one"),
        Slider("false_alarm", "zero"),
        say=say,
    )
    with controls.row():
        controls.button(visit, "everyday", **dict.fromkeys(RARE_SPAM))
        controls.button(visit, "rare_spam", **RARE_SPAM)
        controls.button(visit, "medical_test", **MEDICAL_TEST)
    stage.charts(
        visit, Chart(charts.crowd), Chart(charts.decision), layout="wide-left", section=section
    )
    cause, sign = (rf"\text{{{say(key)}}}" for key in ("cause", "sign"))
    rule = rf"P({cause} \mid {sign}) = \frac{{P({sign} \mid {cause})\,P({cause})}}{{P({sign})}}"
    if not bayes.evidence(*rates).total:
        stage.formula(rule)
        return stage.result(say.html("impossible"))
    share = bayes.posterior(*rates)
    hits = tint("one", rf"{_number(hit)} \times {_number(prior)}")
    alarms = tint("zero", rf"{_number(false_alarm)} \times (1 - {_number(prior)})")
    value = tex(formats.fraction(share), tall=True)
    stage.formula(rf"{rule} = \frac{{{hits}}}{{{hits} + {alarms}}} = {value}")
    _, hit_heads, alarm_heads, _ = bayes.head_count(*rates, people=charts.PEOPLE)
    half = Fraction(1, 2)
    return stage.result(
        say.html(
            "likely" if share > half else "unlikely" if share < half else "even",
            share=formats.percent(share),
        ),
        say.html("rounded", hits=hit_heads, seen=hit_heads + alarm_heads),
    )


def _number(value: Fraction) -> str:
    return tex(formats.short(value, 4))
