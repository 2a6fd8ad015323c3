"""Each question, the numbers in it, and the settings that show its answer."""

from dataclasses import replace

from core import examples, information, titanic
from lessons import points
from lessons.models import compare, entropy
from lessons.models.settings import Settings
from ui.course import Context, Posed, question
from ui.words.formats import fixed


@question("compare")
def overfit(settings: Settings, context: Context) -> Posed[Settings]:
    compared, _ = context.memory.compute(compare.with_maps, points.chosen("moons", context), 0)
    plain, intricate = compared.at(4)["svm"], compared.at(8)["svm"]
    facts = {
        "plain": fixed(plain.training.cross_entropy),
        "intricate": fixed(intricate.training.cross_entropy),
        "plain_new": fixed(plain.held_out.cross_entropy),
        "intricate_new": fixed(intricate.held_out.cross_entropy),
    }
    right = "b" if plain.held_out.cross_entropy < intricate.held_out.cross_entropy else "a"
    shows = replace(settings, data="moons", seed=0, complexity=8, model="svm", added=())
    return Posed(right, facts, shows)


@question("titanic")
def floor(settings: Settings, _context: Context) -> Posed[Settings]:
    everything = titanic.predict(frozenset(titanic.FEATURES))
    facts = {
        "floor": fixed(titanic.floor().cross_entropy),
        "logistic": fixed(everything.cross_entropy),
    }
    return Posed("b", facts, replace(settings, use_class=True, use_sex=True, use_age=True))


@question("entropy")
def perfect(settings: Settings, _context: Context) -> Posed[Settings]:
    floor = fixed(information.entropy(examples.CLIMATES["mixed"]))
    shows = entropy.matched(replace(settings, climate="mixed", unit="nats"))
    return Posed("c", {"floor": floor}, shows)
