"""What the logistic notebook starts from."""

from markupsafe import Markup

from core import drawing, examples, logistic, scaling
from core.datasets import Dataset, Origin
from core.errors import InputError
from core.examples import Points
from core.training import Run
from lessons import points
from lessons.logistic import by_hand, drawn, landscape, runs, softmax
from lessons.logistic.settings import DRAWN, Settings
from ui.course import Context
from ui.words.markup import join


def inputs(settings: Settings, context: Context) -> dict[str, object]:
    say, whole = context.say, drawn.chosen(settings, context)
    on_the_map = settings.scene == "landscape"
    data = points.first_feature(whole) if on_the_map else whole
    run, start = runs.attempt(settings, context, data).run, None
    if on_the_map and run and not drawing.is_constant(data.content):
        _, start, run = landscape.walk(settings, context, data, run)
    hand, width = by_hand.worked(settings, context), len(data.features)
    species = softmax.fitted(settings.classes).classes
    return {
        "points": points.listed(hand),
        "has_best": _has_best(hand),
        "w": float(settings.w),
        "b": float(settings.b),
        "credit": _credit(settings, context, whole),
        "rows": points.listed(whole.content),
        "feature_names": [*whole.features],
        "outcome_names": points.coded_names(whole),
        "width": width,
        "is_far": run and scaling.has_far_values(data.content.features),
        "is_line": run and width == 1,
        "is_plane": run and width == 2,
        "method": settings.method,
        "rate": float(settings.learning_rate),
        "start": [*(start or [0.0] * (width + 1))],
        **(_steps(settings, run) if run else {}),
        "launch_day": run and settings.data == "challenger" and examples.CHALLENGER_LAUNCH_DAY,
        "length": float(settings.length),
        "species": [examples.SPECIES.index(str(name)) for name in species],
        "species_names": [say(f"softmax.species_{name}") for name in species],
        "truth": softmax.true_place(settings),
    }


def _has_best(data: Points) -> bool:
    try:
        return not logistic.fit(data.features, data.labels).separated
    except InputError:
        return False


def _steps(settings: Settings, run: Run) -> dict[str, object]:
    return {
        "steps": run.last_step,
        "step": min(settings.step, run.last_step),
        "is_separated": run.best.separated,
    }


def _credit(settings: Settings, context: Context, data: Dataset[Points]) -> Markup:
    sources = ["class" if data.origin is Origin.CLASS else settings.data]
    if settings.data == DRAWN and settings.copy_of:
        sources.append(settings.copy_of)
    return join((context.say.html(f"credit_{each}") for each in sources), " ")
