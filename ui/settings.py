"""Every link parameter, with its default and its range.

Links stay in slides for years: add to this table, but change no name, meaning or default.
A default of None is decided by the scene, from the language or from another setting.
"""

from core.coin import MAX_TOSSES
from core.corpus import MAX_QUERY_CHARACTERS
from core.training import MAX_STEPS
from ui.parameters import Choice, Flag, Integer, Number, Parameter, Table, Text, one_of
from ui.words import LANGUAGES

OWN = "own"  # the visitor's upload, which no link can carry
REMEMBERED_TOSSES = 200

COURSE = {
    "coin": ("curve", "logs", "slope", "more_data"),
    "logistic": ("train", "by_hand", "landscape"),
    "models": ("compare", "titanic"),
    "bayes": ("conditional", "theorem"),
    "naive_bayes": ("table", "working", "zeros", "naive"),
    "spam": ("filter", "score", "rivals"),
}

EVERYWHERE: dict[str, Parameter] = {"lang": Choice(None, tuple(LANGUAGES)), "present": Flag()}


def _lesson(name: str, questions: tuple[str, ...], **own: Parameter) -> dict[str, Parameter]:
    return {
        "scene": one_of(*COURSE[name]),
        "ask": Choice(None, questions),
        "answer": Choice(None, ("a", "b", "c", "shown")),
        **own,
    }


SETTINGS: dict[str, dict[str, Parameter]] = {
    "start": {
        "heads": Integer(7, 0, MAX_TOSSES),
        "tails": Integer(3, 0, MAX_TOSSES),
        "p": Number(0.5, 0, 1),
    },
    "coin": _lesson(
        "coin",
        questions=("meaning", "logarithm"),
        tosses=Text("HTH", REMEMBERED_TOSSES, "[HT]*"),
        heads=Integer(None, 0, MAX_TOSSES),
        tails=Integer(None, 0, MAX_TOSSES),
        p=Number(0.3, 0, 1),
        n=Integer(10, 1, 100_000),
        seed=Integer(1, 0, 999_999),
        reveal=Flag(),
    ),
    "logistic": _lesson(
        "logistic",
        questions=("names", "separable"),
        data=one_of("hours", "challenger", "iris", "separable", "mistake", OWN),
        method=one_of("gradient", "newton"),
        rate=Number(None, 0.001, 1000),
        step=Integer(0, 0, MAX_STEPS),
        w=Number(-0.8, -3, 3),
        b=Number(1.5, -6, 6),
    ),
    "models": _lesson(
        "models",
        questions=("overfit", "floor"),
        data=one_of("moons", "iris", OWN),
        complexity=Integer(3, 1, 8),
        seed=Integer(0, 0, 999_999),
        use_class=Flag(),
        use_sex=Flag(default=True),
        use_age=Flag(),
    ),
    "bayes": _lesson(
        "bayes",
        questions=("reversed", "base_rate"),
        x=Number(0.5, 0, 1),
        y=Number(0.2, 0, 1),
        overlap=Number(0.8, 0, 1),
        given=one_of("x", "y", "nothing"),
        prior=Number(0.3, 0, 1),
        hit=Number(0.6, 0, 1),
        false_alarm=Number(0.1, 0, 1),
        story=one_of("mail", "medical"),
    ),
    "naive_bayes": _lesson(
        "naive_bayes",
        questions=("product", "zero", "confidence"),
        data=one_of("table", "example", OWN),
        example=Choice(None, tuple(LANGUAGES)),
        table=Table(),
        query=Text(None, MAX_QUERY_CHARACTERS),
        alpha=Number(0, 0, 100),
        focus=Text(None, 300),
        repeats=Integer(1, 1, 50),
        part=one_of("repeat", "slip"),
        suspect=Integer(None, 0, 3),
    ),
    "spam": _lesson(
        "spam",
        questions=("baseline", "overconfident"),
        data=Choice(None, (*LANGUAGES, "sms", OWN)),
        message=Text(None, MAX_QUERY_CHARACTERS),
        seed=Integer(0, 0, 999_999),
        threshold=Number(0.5, 0, 1),
    ),
}
