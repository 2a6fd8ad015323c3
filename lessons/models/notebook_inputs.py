"""What the models notebook starts from."""

from core import examples, information, models, scaling, titanic
from core.errors import InputError
from lessons import points
from lessons.models import compare
from lessons.models.settings import KINDS, WEATHERS, Settings
from ui.course import Context


def inputs(settings: Settings, context: Context) -> dict[str, object]:
    say = context.say.within("entropy")
    return {
        **_comparison(settings, context),
        "groups": [(g.who, g.berth, g.died, g.survived) for g in titanic.GROUPS],
        "used": [name for name in titanic.FEATURES if getattr(settings, f"use_{name}")],
        "group_names": [_named(context, group) for group in titanic.GROUPS],
        "weathers": [say(f"{name}_name") for name in WEATHERS],
        "climate": [*examples.CLIMATES[settings.climate]],
        "forecast": [float(getattr(settings, name)) for name in WEATHERS],
        "base": 2 if information.NATS_IN[settings.unit] < 1 else None,
    }


def _named(context: Context, group: titanic.Group) -> str:
    say = context.say.within("titanic")
    return say("group", who=say(group.who), berth=say(group.berth))


def _comparison(settings: Settings, context: Context) -> dict[str, object]:
    say, data = context.say, points.chosen(settings.data, context)
    try:
        plain, compared, _ = compare.fitted(settings, context)
    except InputError as error:
        return {"problem": say.problem(error)}
    training, width = points.listed(compared.training), len(data.features)
    count, used = len(plain.training.labels), len(plain.used.labels)
    rescale = scaling.standardise(plain.training.features).to_own_units
    return {
        "credit": say.html(f"credit_{settings.data}"),
        "is_sample": used < len(data.content.labels),
        "count": used,
        "feature_names": [*data.features],
        "outcome_names": points.coded_names(data),
        "training": training[:count],
        "held_out": points.listed(plain.held_out),
        "added": training[count:],
        "stretch": rescale.diagonal()[1:].tolist(),
        "shift": rescale[0, 1:].tolist(),
        "complexity": settings.complexity,
        "shown": settings.model,
        "titles": {kind: say(f"compare.{kind}_title") for kind in KINDS},
        "levels": {kind: [*each] for kind, each in models.settings_for(width).items()},
        "is_large": len(training) > models.LARGE,
        "budget": models.network_budget(len(training)),
        "is_separated": compared.separated,
        "is_far": scaling.has_far_values(compared.training.features),
        "has_map": width <= 2,
    }
