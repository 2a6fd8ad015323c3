"""How the class voted on the question on screen."""

from collections import Counter

from markupsafe import Markup

from classroom.crowd import Crowd
from ui.shell.ballots import Ballot
from ui.state.visit import Visit
from ui.words.markup import join, tag

_SHOWN_AT_STAGE = {1: [0], 3: [0, 1]}  # while a vote is open, nobody is swayed by the others'


def _counted(crowd: Crowd, part: int) -> Counter[str]:
    return Counter(letter for (letter,) in crowd.given(part).values())


def bars(visit: Visit, letter: str) -> Markup | None:
    if not (crowd := visit.crowd) or crowd.task.stage not in _SHOWN_AT_STAGE:
        return None

    def bar(part: int) -> Markup:
        votes = _counted(crowd, part)
        length = f"width: {100 * votes[letter] / max(votes.total(), 1):.1f}%"
        name = tag("span", visit.say(f"hall.vote_{part + 1}"))
        drawn = tag("span", tag("i", style=length), css="share-bar")
        return tag("span", name, drawn, tag("b", f"{votes[letter]:,}"), css=f"votes part-{part}")

    return join(map(bar, _SHOWN_AT_STAGE[crowd.task.stage]))


def summary(visit: Visit, ballot: Ballot) -> Markup | None:
    if not (crowd := visit.crowd):
        return None
    say, said = visit.say.within("hall"), []
    for part in (0, 1):
        if votes := _counted(crowd, part):
            each = say.listed(f"{letter.upper()} {votes[letter]:,}" for letter in ballot.choices)
            key = "voted_right" if ballot.right else "voted"
            facts = {"right": votes[ballot.right], "total": votes.total(), "each": each}
            said.append(say.html(key, vote=say(f"vote_{part + 1}"), **facts))
    return join(said, " ")
