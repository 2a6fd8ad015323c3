"""The same holds for any model that outputs a probability."""

import math
from itertools import combinations

from core import models
from core import titanic as ship
from core.models import Comparison
from ui import controls, formats, live, stage, studies, work
from ui.charts import models as charts
from ui.live import Slider
from ui.stage import Chart, scene
from ui.studies import Study
from ui.visit import Visit
from ui.words import Words

_DRAWN_OF_EACH = studies.MOST_DRAWN // 2


@scene(models.score, models.fit_tree, models.fit_network, models.fit_svm)
def compare(visit: Visit) -> None:
    say = visit.say
    with controls.row("controls-live"):
        study = studies.choose(visit)
        live.sliders(visit, Slider("complexity"))
        controls.button(visit, "new_split", seed=visit.next_seed())
    compared = work.compute(visit, models.compare, study.points, visit["seed"], private=study.own)
    images = work.compute(visit, _images, compared, private=study.own)
    stage.charts(
        visit,
        *(_model_chart(say, study, compared, kind, images[kind]) for kind in images),
        layout="tall",
    )
    mapped = len(study.features) <= 2
    stage.notes(
        say.html("key", one=study.one, zero=study.zero)
        if mapped
        else say.html("unmapped", count=len(study.features)),
        *studies.remarks(visit, study),
    )
    trials = compared.at(visit["complexity"])
    order = " > ".join(
        " = ".join(say(f"{kind}_name") for kind in tied) for tied in models.ranking(trials)
    )
    infinite = [
        say(f"{kind}_name") for kind, t in trials.items() if math.isinf(t.held_out.cross_entropy)
    ]
    stage.result(
        say.html("result", order=order, count=len(compared.held_out.labels)),
        say.html("infinite", names=say.listed(infinite)) if infinite else None,
    )


@scene(ship.predict, ship.floor)
def titanic(visit: Visit) -> None:
    say = visit.say
    with controls.row():
        for feature in ship.FEATURES:
            controls.toggle(visit, f"use_{feature}")
    chosen = frozenset(feature for feature in ship.FEATURES if visit[f"use_{feature}"])
    model, floor = ship.predict(chosen), ship.floor()
    groups = [
        (
            say("group", who=say(group.who), berth=say(group.berth)),
            place,
            group.size,
            group.share,
            chance,
        )
        for place, (group, chance) in enumerate(zip(ship.GROUPS, model.chances, strict=True))
    ]
    subsets = [subset for size in range(4) for subset in combinations(ship.FEATURES, size)]
    losses = {subset: ship.predict(frozenset(subset)).cross_entropy for subset in subsets}
    choices = [
        (_named(say, subset), place, losses[subset], chosen == set(subset))
        for place, subset in enumerate(sorted(subsets, key=lambda subset: -losses[subset]))
    ]
    value, lowest = formats.fixed(model.cross_entropy), formats.fixed(floor.cross_entropy)
    identity = f"CE = −ℓ/n = {formats.fixed(-model.log_likelihood, 1)} / {ship.PEOPLE:,} = {value}"
    stage.charts(
        visit,
        Chart(charts.fates, {"groups": stage.columns("name place size share chance", groups)}),
        Chart(
            charts.ladder,
            {"choices": stage.columns("name place loss chosen", choices)},
            {"floor_loss": floor.cross_entropy, "identity": identity},
        ),
        layout="tall",
    )
    key = "all_three" if len(chosen) == len(ship.FEATURES) else "some" if chosen else "one_coin"
    stage.result(
        say.html(key, loss=value, chance=formats.percent(model.chances[0])),
        say.html("the_floor", floor=lowest),
    )


def _named(say: Words, features: tuple[str, ...]) -> str:
    if features == ship.FEATURES:
        return say("everything")
    return " + ".join(say(f"{name}_name") for name in features) or say("nothing")


def _images(compared: Comparison) -> dict[str, list[str]]:
    return {
        kind: ["" if trial.chances is None else charts.shaded(trial.chances) for trial in trials]
        for kind, trials in compared.trials.items()
    }


def _model_chart(
    say: Words, study: Study, compared: Comparison, kind: str, images: list[str]
) -> Chart:
    levels = range(1, 9)
    trials = [
        (
            level,
            say(f"{kind}_setting", value=formats.short(trial.setting)),
            images[min(level, len(images)) - 1],
            *vars(trial.training).values(),
            *vars(trial.held_out).values(),
        )
        for level, trial in ((level, compared.at(level)[kind]) for level in levels)
    ]
    names = "complexity setting image training_log training_loss held_out_log held_out_loss"
    data = {"trials": stage.columns(names, trials)}
    constants = {"model_name": say(f"{kind}_title"), "lowest": -len(compared.held_out.labels)}
    if len(study.features) > 2:
        return Chart(charts.unmapped_model, data, constants)
    halves = (
        studies.drawn(half, _DRAWN_OF_EACH) for half in (compared.training, compared.held_out)
    )
    points = [
        (*point, bool(held))
        for held, half in enumerate(halves)
        for point in zip(*half.values(), strict=True)
    ]
    data["points"] = stage.columns("x y label held_out", points)
    outcome = {"y_title": say("outcome"), "y_domain": [-0.15, 1.15]}
    return Chart(charts.mapped_model, data, outcome | studies.frame(study) | constants)
