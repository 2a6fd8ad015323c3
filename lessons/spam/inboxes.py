"""The messages that the filter learns from: built in, downloaded or uploaded."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from core import inbox, sms
from core.categorical import Categories
from core.corpus import Corpus
from core.datasets import Dataset, built_in
from core.errors import InputError
from core.inbox import Inbox
from lessons.spam.settings import Settings
from ui.course import Context
from ui.state.settings import OWN, next_seed
from ui.view.controls import Button, Control, Select
from ui.words.catalogue import LANGUAGES, Words, clipped
from ui.words.markup import join


@dataclass(frozen=True)
class Chosen:
    data: Dataset[Inbox]
    controls: list[Control[Settings]]
    credit: Markup
    notice: Markup | None  # why it is not the inbox that was asked for

    @property
    def names(self) -> dict[str, object]:
        """The two classes' names, as chart constants."""
        return {"one_name": clipped(self.data.one), "zero_name": clipped(self.data.zero)}


def chosen(settings: Settings, context: Context, language: str | None = None) -> Chosen:
    """Unless the settings name an inbox, it is the invented one in `language`, or the page's."""
    say, fallback = context.say, language or context.say.language
    source, notice = settings.data or fallback, None
    try:
        data = _load(source, context)
    except InputError as error:
        source, data, notice = fallback, _load(fallback, context), say.problem(error)
    offered = [*LANGUAGES, *["sms"] * sms.is_cached(), *[OWN] * bool(context.upload)]
    controls: list[Control[Settings]] = [
        Select("data", {name: say(f"data_{name}") for name in offered}, value=source)
    ]
    if source != "sms":
        controls.append(Button("fetch", _fetch, busy=say("fetching")))
    counts = {"count": len(data.content.labels), "repeats": data.content.repeats_removed}
    credit = say.html(f"credit_{'invented' if source in LANGUAGES else source}", **counts)
    if source == OWN and context.upload:
        credit = join([credit, *_provenance(context.say, context.upload)], " ")
    return Chosen(data, controls, credit, notice)


def invented(language: str) -> Dataset[Inbox]:
    return built_in(f"inbox-{language}", inbox.built_in(language))


def new_split() -> Button[Settings]:
    return Button("new_split", lambda settings: replace(settings, seed=next_seed(settings.seed)))


def adopt(settings: Settings, _context: Context, _here: bool) -> Settings:
    return replace(settings, data=OWN)


def _load(source: str, context: Context) -> Dataset[Inbox]:
    if source == OWN and (upload := context.upload):
        if isinstance(upload.content, Categories):
            raise InputError("categories_are_no_messages")
        return replace(upload, content=context.memory.compute(inbox.of_table, upload, upload.one))
    if source == "sms" and not sms.is_cached():
        raise InputError("download_needed")
    data = built_in(f"sms-{sms.SHA256}", sms.load()) if source == "sms" else invented(source)
    return replace(data, zero=context.say("ham"), one=context.say("spam"))


def _provenance(say: Words, upload: Dataset[Corpus]) -> Iterator[Markup]:
    if upload.outcome and upload.features:
        yield say.html("columns", text=clipped(upload.features[0]), label=clipped(upload.outcome))
    if upload.content.half_filled:
        yield say.html("half_filled", count=len(upload.content.half_filled))


def _fetch(settings: Settings) -> Settings:
    sms.download()
    return replace(settings, data="sms")
