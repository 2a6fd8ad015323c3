"""A link that restores what is on screen, and its QR code."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from urllib.parse import urlsplit

from markupsafe import Markup

from core.errors import InputError
from ui.state import links, settings
from ui.state.links import TOO_LONG
from ui.state.settings import Display
from ui.state.visit import Visit
from ui.upload import dialog, sharing
from ui.view import elements
from ui.view.addresses import is_local, qr_source
from ui.view.view import Download, Savable
from ui.words.catalogue import Words
from ui.words.markup import paragraph, tag

LONGEST_QR = 800  # characters; beyond this the squares are too fine to scan from a seat
LONGEST_LINK = 16_000  # with data in it; a longer one is unlikely to survive being pasted about
_FRAME = {"width": "100%", "height": 600, "style": "border: 0", "loading": "lazy"}
# A class's dialog is drawn again for every student who joins. Few, as a link may hold a table.
_recent_qr = lru_cache(maxsize=8)(qr_source)


def public(root: str) -> str:
    # Community Cloud serves the app to its own frame under /~/+, which is no public address.
    return root.replace("/~/+", "")


def contents(visit: Visit, to_embed: bool = False) -> Markup:
    say, link = visit.say.within("share"), links.link(_for_students(visit))
    shared = visit.root + links.address(visit, link)
    too_long, scannable = any(name.endswith(TOO_LONG) for name in link), len(shared) <= LONGEST_QR
    left_out = visit.pooled and not visit.pooled.linked
    problems = {"pooled": left_out, "too_long": too_long, "no_qr": not scannable}
    offered = [d for d in downloads(visit) if d.name not in link or not scannable]
    lead = paragraph(
        say.html("incomplete" if visit.upload_in_use or too_long or left_out else "complete"),
        say.html("holds_table") if "table" in link else None,
        css="lead",
    )
    # Until the question is answered, a hall must not scan a link that lacks the data.
    scanned = qr(shared, say) if scannable and not (visit.upload_in_use or to_embed) else None
    words = _offer(visit, shared, [_question(visit), lead], problems, offered, to_embed)
    return tag("div", scanned, words, css="share")


def with_data(visit: Visit) -> Markup:
    """Once the question has been answered. What follows the # never reaches a proxy or a log."""
    say, file = visit.say.within("share"), screen_file(visit)
    try:
        packed = file.for_a_link()
    except InputError as error:
        return tag("p", say.problem(error), css="notice")
    shared = f"{visit.root}{links.address(file.visit)}#data={packed}"
    holds = say.html("holds_columns", **sharing.travelling(visit))
    if len(shared) > LONGEST_LINK:
        words = _offer(visit, None, [paragraph(holds, css="lead")], {"no_link": True}, [file])
        return tag("div", words, css="share")
    lead, is_dense = paragraph(say.html("complete"), holds, css="lead"), len(shared) > LONGEST_QR
    words = _offer(visit, shared, [lead], {"no_qr": is_dense}, [file] if is_dense else [])
    return tag("div", None if is_dense else qr(shared, say), words, css="share")


def _offer(
    visit: Visit,
    link: str | None,
    lead: list[Markup | None],
    problems: Mapping[str, object],
    files: Sequence[Savable],
    to_embed: bool = False,
) -> Markup:
    say = visit.say.within("share")
    problems = {**problems, "local": link and is_local(link)}
    return tag(
        "div",
        *lead,
        elements.copyable(tag("code", link), say("copy"), say("copied")) if link else None,
        *(paragraph(say.html(key), css="notice") for key, applies in problems.items() if applies),
        *(elements.download("shell.save", say(f"download_{d.name}"), d.name) for d in files),
        paragraph(say.html("screen_file")) if any(d.name == "screen" for d in files) else None,
        _embedding(visit, link, to_embed)
        if link and visit.lesson in visit.course.lessons
        else None,
    )


def _embedding(visit: Visit, link: str, is_open: bool) -> Markup:
    """Community Cloud lets another page frame an app only with Streamlit's own `embed`."""
    say, parts = visit.say.within("share"), urlsplit(link)
    bare = parts._replace(query=f"{parts.query}&bare=1&embed=true").geturl()
    title = visit.context(visit.scene.name).say("title")
    frame = tag("iframe", src=bare, title=title, **_FRAME)
    snippet = elements.copyable(tag("samp", str(frame)), say("copy_embed"), say("copied"))
    folded = tag("summary", say("embed")), paragraph(say.html("embed_note")), snippet
    return tag("details", *folded, open=is_open)


def _question(visit: Visit) -> Markup | None:
    if not visit.upload_in_use:
        return None
    say = visit.say.within("share")
    yes = elements.opener(say("include"), "share-data", css="primary")
    return tag(
        "div", tag("span", say.html("question", **sharing.travelling(visit))), yes, css="doubt"
    )


def qr(link: str, say: Words) -> Markup:
    return tag("img", src=_recent_qr(link), alt=say("share.qr_alt"), css="qr")


def downloads(visit: Visit) -> list[Savable]:
    """Whatever has to be sent as a file beside the link."""
    say, link, found = visit.lesson.words(visit.language), links.link(visit), list[Savable]()
    if {"table", "table" + TOO_LONG} & link.keys():
        header = dialog.sample(say.within("upload.documents"), "documents").header
        found.append(Download("table", header, lambda: visit.settings.table))
    for name, written in settings.write(visit.settings).items():
        if name != "table" and name + TOO_LONG in link:
            found.append(_one_cell(name, say(f"{name}_label"), written))
    return found


def screen_file(visit: Visit) -> sharing.ScreenFile:
    return sharing.ScreenFile(_for_students(visit))


def _one_cell(name: str, heading: str, text: str) -> Download:
    return Download(name, [heading], lambda: [[text]])


def _for_students(visit: Visit) -> Visit:
    """They read on their own screens, so they get the prose, and go their own way."""
    if visit.pooled and visit.pooled.linked:
        visit = visit.having(visit.pooled.linked)
    if visit.is_asking and visit.room and (own := visit.stored.question):
        visit = visit.changing(question=own._replace(right=""))
    return replace(visit, display=Display(visit.display.lang))
