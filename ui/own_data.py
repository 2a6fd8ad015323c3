"""Put an uploaded table to work in the two lessons that can use it."""

from core import inbox
from core.columns import Numeric
from core.corpus import Corpus
from core.tables import Table
from ui import countries
from ui.mailboxes import Mailbox
from ui.parameters import fits_editor
from ui.settings import OWN
from ui.stage import Download
from ui.studies import Study
from ui.visit import Visit


def use_points(visit: Visit, table: Table, chosen: Numeric) -> None:
    zero = chosen.negative or visit.say("upload.others")
    left_out = tuple(note for note in chosen.notes if note.code == "rows_left_out")
    study = Study(chosen.points, chosen.names, zero, chosen.positive, own=True, notes=left_out)
    _use(visit, table, logistic=study, models=study)
    visit.assume("step", None, "logistic")
    visit.assume("rate", None, "logistic")


def use_documents(visit: Visit, table: Table, read: Corpus, positive: str) -> None:
    others = [label for label in dict.fromkeys(read.labels) if label != positive]
    texts = (read.rows[number][1] for number in read.row_numbers)
    messages = inbox.collect(zip((label == positive for label in read.labels), texts, strict=True))
    zero = visit.say("upload.others") if others[1:] else others[0]
    _use(visit, table, naive_bayes=read, spam=Mailbox(messages, zero, positive))
    if visit.page == "naive_bayes":
        visit.choose(query=countries.starting_query(read, countries.query(visit)), focus=None)
        # A small table can be edited, and can travel in a link.
        if fits_editor(read.rows):
            visit.choose(data=None, table=tuple(read.rows))
            del visit.uploads["naive_bayes"]


def _use(visit: Visit, table: Table, **by_page: object) -> None:
    rows = table.cells.itertuples
    original = Download("data", list(table.cells.columns), lambda: rows(index=False))
    for page, data in by_page.items():
        visit.uploads[page], visit.originals[page] = data, original
        visit.assume("data", OWN, page)
    visit.choose(ask=None, answer=None)
    if visit["scene"] in ("by_hand", "titanic"):  # these keep their own data
        visit.choose(scene=None)
