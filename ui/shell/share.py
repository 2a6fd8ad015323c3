"""A link that restores what is on screen, and its QR code."""

import ipaddress
from dataclasses import replace
from functools import lru_cache
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from ui.state import links, settings
from ui.state.links import TOO_LONG
from ui.state.settings import Display, Link
from ui.state.visit import Visit
from ui.upload import dialog, recipes
from ui.view import elements
from ui.view.view import Download
from ui.words.catalogue import Words
from ui.words.markup import paragraph, tag

LONGEST_QR = 800  # characters; beyond this the squares are too fine to scan from a seat


def url(root: str, address: str) -> str:
    # Community Cloud serves the app to its own frame under /~/+, which is no public address.
    return root.replace("/~/+", "") + address


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or "localhost"
    try:
        numeric = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return numeric.is_loopback or numeric.is_unspecified


def contents(visit: Visit, root: str) -> Markup:
    say, link = visit.say.within("share"), _for_students(visit)
    shared = url(root, links.address(visit, link))
    too_long, scannable = any(name.endswith(TOO_LONG) for name in link), len(shared) <= LONGEST_QR
    left_out = visit.pooled and not visit.pooled.linked
    problems = {
        "pooled": left_out,
        "uploaded": visit.upload_in_use,
        "too_long": too_long,
        "no_qr": not scannable,
        "local": is_local(shared),
    }
    offered = [d for d in downloads(visit) if d.name not in link or not scannable]
    words = tag(
        "div",
        paragraph(
            say.html("incomplete" if visit.upload_in_use or too_long or left_out else "complete"),
            say.html("holds_table") if "table" in link else None,
            css="lead",
        ),
        elements.copyable(tag("code", shared), say("copy"), say("copied")),
        *(paragraph(say.html(key), css="notice") for key, applies in problems.items() if applies),
        *(elements.download("shell.save", say(f"download_{d.name}"), d.name) for d in offered),
    )
    if not scannable:
        return tag("div", words, css="share")
    return tag("div", qr(shared, say), words, css="share")


def qr(link: str, say: Words) -> Markup:
    return tag("img", src=_squares(link), alt=say("share.qr_alt"), css="qr")


@lru_cache(maxsize=8)  # a class's dialog is drawn again for every student who joins
def _squares(link: str) -> str:
    return segno.make_qr(link, error="l").svg_data_uri(light="#fff", omitsize=True)


def downloads(visit: Visit) -> list[Download]:
    """Whatever has to be sent as a file beside the link."""
    say, link, found = visit.lesson.words(visit.language), links.link(visit), []
    if visit.upload_in_use and visit.lesson.intake:
        recipe = visit.uploads[visit.lesson.intake.shape]
        cells = recipes.table(visit.memory, recipe).cells
        found.append(Download("data", list(cells.columns), lambda: cells.itertuples(index=False)))
    if {"table", "table" + TOO_LONG} & link.keys():
        header = dialog.sample(say.within("upload.documents"), "documents").header
        found.append(Download("table", header, lambda: visit.settings.table))
    for name, written in settings.write(visit.settings).items():
        if name != "table" and name + TOO_LONG in link:
            found.append(_one_cell(name, say(f"{name}_label"), written))
    return found


def _one_cell(name: str, heading: str, text: str) -> Download:
    return Download(name, [heading], lambda: [[text]])


def _for_students(visit: Visit) -> Link:
    """They read on their own screens, so they get the prose, and go their own way."""
    if visit.pooled and visit.pooled.linked:
        visit = visit.having(visit.pooled.linked)
    if visit.is_asking and visit.room and (own := visit.stored.question):
        visit = visit.changing(question=own._replace(right=""))
    return links.link(replace(visit, display=Display(visit.display.lang)))
