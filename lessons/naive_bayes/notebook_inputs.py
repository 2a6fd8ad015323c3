"""What the naive Bayes notebook starts from."""

from core import examples
from core.categorical import Categories
from core.datasets import Origin
from lessons.naive_bayes import cases, choices, wording
from lessons.naive_bayes.settings import Settings
from ui.course import Context


def inputs(settings: Settings, context: Context) -> dict[str, object]:
    """Raises InputError where the table cannot be learnt from."""
    case = cases.chosen(settings, context)
    read, (place, misprint) = case.data.content, examples.TUTORIAL_SLIP
    given: dict[str, object]
    if isinstance(read, Categories):
        given = {
            "columns": [column.name for column in case.columns],
            "rows": [(label, *row) for label, row in zip(read.labels, read.cells, strict=True)],
            "chosen": [*choices.row(settings, read)],
        }
    else:
        given = {
            "documents": [*zip(read.labels, read.documents, strict=True)],
            "query": read.splitter.query(cases.query(settings, context)),
        }
    language = context.say.language
    tutorial = cases.of_example(language, examples.SEA_AND_CITY[language]).working
    return given | {
        "credit": context.say.html(f"credit_{_source(settings, case.data)}"),
        "alpha": settings.alpha,
        "repeats": settings.repeats,
        "is_exact": case.working.is_exact,
        "worked": [
            (
                name,
                prior,
                tutorial.likelihood[name],
                misprint if n == place else tutorial.joint[name],
            )
            for n, (name, prior) in enumerate(tutorial.prior.items())
        ],
    }


def _source(settings: Settings, data: cases.Data) -> str:
    if data.origin is Origin.CLASS:
        return "class"
    is_example = wording.is_of_countries(data) and not cases.is_upload(settings, data)
    return "countries" if is_example else "own"
