"""The messages that the filter learns from: built in, downloaded or uploaded."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from core import inbox, sms
from core.corpus import Corpus
from core.datasets import Dataset, built_in
from core.errors import InputError
from core.inbox import Inbox
from lessons.spam.settings import Settings
from ui.course import Context
from ui.state.settings import OWN, next_seed
from ui.view.controls import Button, Control, Select
from ui.words.catalogue import LANGUAGES, clipped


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
    return Chosen(data, controls, credit, notice)


def invented(language: str) -> Dataset[Inbox]:
    return built_in(f"inbox-{language}", inbox.built_in(language))


def new_split() -> Button[Settings]:
    return Button("new_split", lambda settings: replace(settings, seed=next_seed(settings.seed)))


def adopt(settings: Settings, _context: Context, _here: bool) -> Settings:
    return replace(settings, data=OWN)


def _load(source: str, context: Context) -> Dataset[Inbox]:
    if source == OWN and (upload := context.upload):
        return replace(upload, content=context.memory.compute(_collect, upload, upload.one))
    if source == "sms" and not sms.is_cached():
        raise InputError("download_needed")
    data = built_in(f"sms-{sms.SHA256}", sms.load()) if source == "sms" else invented(source)
    return replace(data, zero=context.say("ham"), one=context.say("spam"))


def _collect(read: Corpus, positive: str) -> Inbox:
    texts = (read.rows[number][1] for number in read.row_numbers)
    return inbox.collect(zip((label == positive for label in read.labels), texts, strict=True))


def _fetch(settings: Settings) -> Settings:
    sms.download()
    return replace(settings, data="sms")
