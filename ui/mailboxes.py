"""The messages that the spam lesson learns from: built in, downloaded or uploaded."""

from dataclasses import dataclass

import streamlit as st

from core import inbox, sms
from core.errors import InputError
from core.inbox import Inbox
from ui import controls, stage, studies, work
from ui.settings import OWN
from ui.visit import Visit
from ui.words import LANGUAGES, Html


@dataclass(frozen=True)
class Mailbox:
    inbox: Inbox
    zero: str
    one: str
    source: str = OWN

    @property
    def own(self) -> bool:
        return self.source == OWN

    @property
    def names(self) -> dict[str, object]:
        """The two classes' names, as chart constants."""
        return {"one_name": studies.clipped(self.one), "zero_name": studies.clipped(self.zero)}


def choose(visit: Visit, language: str | None = None) -> Mailbox:
    """Draw the list of inboxes and the download button, and return the inbox to use."""
    say, fallback = visit.say, language or visit.language
    source = visit.get("data", fallback)
    try:
        if st.session_state.pop("fetch_sms", False):
            _download(visit)
            source = "sms"
        if source == "sms" and not sms.is_cached():
            raise InputError("download_needed")
        collection = work.compute(visit, sms.load) if source == "sms" else None
    except InputError as error:
        visit.notices.append(stage.problem(say, error))
        source, collection = fallback if source == "sms" else source, None
    offered = [*LANGUAGES, *["sms"] * sms.is_cached(), *[OWN] * (visit.page in visit.uploads)]
    controls.select(visit, "data", offered, lambda name: say(f"data_{name}"), value=source)
    if source != "sms":
        st.button(say("fetch"), key="fetch", on_click=_ask_for_download, args=(visit,))
    if source == OWN:
        uploaded: Mailbox = visit.uploads[visit.page]
        return uploaded
    messages = collection or work.compute(visit, inbox.built_in, source)
    return Mailbox(messages, say("ham"), say("spam"), source)


def credit(visit: Visit, mailbox: Mailbox) -> Html:
    kind = "invented" if mailbox.source in LANGUAGES else mailbox.source
    messages = mailbox.inbox
    return visit.say.html(
        f"credit_{kind}", count=len(messages.labels), repeats=messages.repeats_removed
    )


def _ask_for_download(visit: Visit) -> None:
    visit.choose()
    st.session_state["fetch_sms"] = True


def _download(visit: Visit) -> None:
    bar = visit.busy.progress(0.0, visit.say("fetching"))
    try:
        sms.download(lambda share: bar.progress(share, visit.say("fetching")))
    finally:
        bar.empty()
    visit.choose(data="sms")
