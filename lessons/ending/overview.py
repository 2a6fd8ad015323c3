"""One picture of the course: two roads from one idea, each stop with a sketch of its curve."""

from functools import cache

import numpy as np
from markupsafe import Markup
from numpy.typing import ArrayLike

from core import (
    bayes,
    coin,
    corpus,
    examples,
    information,
    logistic,
    naive_bayes,
    normal,
    roc,
    scoring,
)
from core.inbox import built_in
from ui.words.catalogue import Words
from ui.words.markup import paragraph, tag

# Each stop's page and scene, and the colour of its sketch.
_ROADS = (
    (
        ("coin", "curve", "like"),
        ("coin", "bell", "like"),
        ("logistic", "by_hand", "ink"),
        ("models", "entropy", "loss"),
    ),
    (
        ("bayes", "theorem", "one"),
        ("bayes", "prior", "ink"),
        ("naive_bayes", "table", "like"),
        ("spam", "score", "one"),
    ),
)


def draw(say: Words) -> Markup:
    def stop(page: str, scene: str, colour: str) -> Markup:
        where = {"href": f"./{page}?scene={scene}&lang={say.language}", "value": f"{page} {scene}"}
        link = tag("a", say(f"stops.{scene}.name"), data_edit="shell.enter", **where)
        sketch = tag("polyline", points=_sketches()[scene])
        return tag(
            "li",
            tag("svg", sketch, viewBox="0 0 100 50", css=colour, aria_hidden="true"),
            tag("div", link, tag("small", say.html(f"stops.{scene}.lesson"))),
        )

    roads = (tag("ol", *(stop(*each) for each in road)) for road in _ROADS)
    return tag(
        "div",
        paragraph(say.html("idea"), css=""),
        *roads,
        paragraph(say.html("meeting"), css=""),
        css="overview",
    )


@cache
def _sketches() -> dict[str, str]:
    p, x = np.linspace(0.01, 0.99, 31), np.linspace(-1, 11, 31)
    best = normal.mle(examples.MEASUREMENTS)
    exam = scoring.examine_naive_bayes(built_in("en"), 0)
    return {
        "curve": _traced(p, [coin.likelihood(each, 7, 3) for each in p]),
        "bell": _traced(x, np.exp([normal.log_likelihood([each], *best) for each in x])),
        "by_hand": _traced(x, logistic.predict([-5, 1], x)),
        "entropy": _traced(p, [information.cross_entropy([0.5, 0.5], [q, 1 - q]) for q in p]),
        "theorem": _traced(p, [float(bayes.posterior(each, 0.6, 0.1)) for each in p]),
        "prior": _traced(p, [coin.likelihood(each, 12, 8) for each in p]),
        "table": _bars(),
        "score": _traced(*roc.curve(exam.labels, exam.log_odds)),
    }


def _bars() -> str:
    table = corpus.read(examples.COUNTRIES["en"])
    working = naive_bayes.fit(table.documents, table.labels, 0).explain(["sea", "city"])
    outline = [
        corner
        for place, share in enumerate(map(float, working.posterior.values()))
        for corner in ((place, 0), (place, share), (place + 0.6, share), (place + 0.6, 0))
    ]
    return _traced(*zip(*outline, strict=True))


def _traced(x: ArrayLike, y: ArrayLike) -> str:
    """Stretched to fill the sketch."""
    across, up = ((np.asarray(v) - np.min(v)) / np.ptp(v) for v in (x, y))
    return " ".join(f"{100 * a:.0f},{50 - 50 * u:.1f}" for a, u in zip(across, up, strict=True))
