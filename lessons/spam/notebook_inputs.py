"""What the spam notebook starts from."""

from dataclasses import replace

import numpy as np
from markupsafe import Markup

from core import holdout, scoring
from core.datasets import Origin
from core.errors import InputError
from core.inbox import Inbox
from lessons.spam import filter, inboxes
from lessons.spam.settings import Settings
from ui.course import Context
from ui.words.markup import join


def inputs(settings: Settings, context: Context) -> dict[str, object]:
    within = replace(context, say=context.say.within("filter"))
    weighed = filter.weighed(settings, within)
    # Only the filter's own scene picks an inbox by the language of the message.
    chosen = weighed.chosen if settings.scene == "filter" else inboxes.chosen(settings, context)
    inbox, without = chosen.data.content, settings.without.split()
    try:
        fifths, problem = _fifths(inbox, settings.seed), None
    except InputError as error:
        fifths, problem = [0] * len(inbox.labels), context.say.problem(error)
    return {
        "credit": _credit(context, chosen),
        "names": [chosen.data.zero, chosen.data.one],
        "messages": [
            (int(label), fifth, " ".join(words))
            for label, fifth, words in zip(inbox.labels, fifths, inbox.documents, strict=True)
        ],
        "message": " ".join(weighed.words),
        "without": without,
        "threshold": float(settings.threshold),
        "turns": scoring.affordable_folds(inbox),
        "problem": problem,
    }


def _fifths(inbox: Inbox, seed: int) -> list[int]:
    """In which turn each message is held out."""
    share, folds = scoring.HELD_OUT_SHARE, range(scoring.FOLDS)
    marks = [holdout.held_out(inbox.labels, share, seed, fold) for fold in folds]
    return list(np.argmax(marks, axis=0).tolist())


def _credit(context: Context, chosen: inboxes.Chosen) -> Markup:
    """The screen's names a visitor's columns, which must not go into Markdown."""
    say = context.say
    if chosen.data.origin is not Origin.BUILT_IN:
        return say.html("credit_own")
    return join(
        [chosen.credit, say.html("real") if chosen.data.name.startswith("sms") else None], " "
    )
