"""The exercise on Bayes' theorem, in words."""

from fractions import Fraction

from core.exercises.bayes import Rates
from lessons.worksheet.telling import Line, Telling, decimal, exactly
from ui.words import formats
from ui.words.catalogue import Words
from ui.words.markup import tag

_COMMONEST_ILLNESS = Fraction(1, 5)


def tell(say: Words, exercise: Rates) -> Telling:
    story = "medical" if exercise.prior <= _COMMONEST_ILLNESS else "mail"
    say, answers = say.within(f"bayes.{story}"), exercise.answers
    rates = {"prior": exercise.prior, "hit": exercise.hit, "false_alarm": exercise.false_alarm}
    prior, hit, false_alarm = map(decimal, rates.values())
    hits, alarms, total = (decimal(answers[name]) for name in ("hits", "false_alarms", "total"))
    facts: dict[str, object] = {name: f"{float(rate):.0%}" for name, rate in rates.items()}
    facts |= {name: say(name) for name in ("cause", "other", "sign")}
    facts |= {"among": say("among", crowd=exercise.crowd)}

    def line(step: str, working: str, result: str) -> dict[str, Line]:
        return {step: Line(say(f"{step}.label", **facts), f"= {working}", result)}

    return Telling(
        [tag("p", say.html("problem", **facts)), tag("p", say.html("question"))],
        facts,
        line("hits", f"{prior} × {hit}", f"= {hits}")
        | line("false_alarms", f"(1 − {prior}) × {false_alarm}", f"= {alarms}")
        | line("total", f"{hits} + {alarms}", f"= {total}")
        | line("posterior", f"{hits} ÷ {total}", exactly(answers["posterior"]))
        | line("head_count", f"{exercise.crowd:,} × {alarms}", f"= {int(answers['head_count']):,}"),
        say.html("conclusion", share=formats.percent(answers["posterior"]), **facts),
        {
            "in_lesson": {
                "scene": "theorem",
                "story": story,
                **{name: formats.typed(rate) for name, rate in rates.items()},
            }
        },
    )
