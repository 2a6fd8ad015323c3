"""The steps and numbers of each scene's reading. Its words are in `reading.<language>.toml`."""

from collections.abc import Mapping

from core import coin, examples, information, titanic
from lessons.models import compare, entropy
from lessons.models.settings import Settings
from ui.course import Context, readings
from ui.words.formats import fixed, short, tex
from ui.words.markup import formula


def compare_(settings: Settings, context: Context) -> Mapping[str, object]:
    compared = compare.fitted(settings, context).compared
    trial, n = compared.at(settings.complexity)[settings.model], len(compared.held_out.labels)
    total, mean = (
        tex(fixed(-trial.held_out.log_likelihood)),
        tex(fixed(trial.held_out.cross_entropy)),
    )
    return {
        "name": context.say(f"{settings.model}_title"),
        "complexity": settings.complexity,
        "n": n,
        "training": fixed(trial.training.cross_entropy),
        "model": formula("p", "f_θ(x)"),
        "sum": formula("ℓ(θ)", r"\sum_i [t_i \log f_θ(x_i) + (1-t_i) \log(1-f_θ(x_i))]"),
        "held_out": formula("CE", rf"-ℓ/n \approx {total} / {n} \approx {mean}"),
    }


def titanic_(settings: Settings, _context: Context) -> Mapping[str, object]:
    group, floor = titanic.GROUPS[0], titanic.floor()
    chosen = frozenset(name for name in titanic.FEATURES if getattr(settings, f"use_{name}"))
    best = coin.mle(group.survived, group.died)
    height = tex(fixed(coin.log_likelihood(best, group.survived, group.died), 1))
    total = fixed(-floor.log_likelihood, 1)
    alone = {
        f"{name}_alone": fixed(titanic.predict(frozenset([name])).cross_entropy)
        for name in titanic.FEATURES
    }
    return alone | {
        "size": group.size,
        "survived": group.survived,
        "share": short(best),
        "groups": len(titanic.GROUPS),
        "people": titanic.PEOPLE,
        "group": formula("ℓ(p)", rf"{group.survived} \log p + {group.died} \log(1-p)"),
        "top": formula(rf"ℓ(\tfrac{{{group.survived}}}{{{group.size}}})", height),
        "floor": formula("CE", tex(f"{total} / {titanic.PEOPLE:,} ≈ {fixed(floor.cross_entropy)}")),
        "loss": fixed(titanic.predict(chosen).cross_entropy),
        "nothing": fixed(titanic.predict(frozenset()).cross_entropy),
    }


def entropy_(settings: Settings, _context: Context) -> Mapping[str, object]:
    p, q = examples.CLIMATES[settings.climate], entropy.model(settings)
    whole = tex(fixed(information.cross_entropy(p, q)))
    terms = " ".join(
        rf"- {tex(short(often))} \log {tex(short(said))}"
        for often, said in zip(p, q, strict=True)
        if often
    )
    return {
        "surprise": formula("CE", rf"-\sum p \log q \approx {terms} \approx {whole}"),
        "floor": formula("H", r"-\sum p \log p", fixed(information.entropy(p))),
        "excess": formula(
            r"\text{KL}", "CE - H", r"\sum p \log \frac{p}{q}", tex(fixed(information.kl(p, q)))
        ),
        "bit": fixed(information.NATS_IN["bits"]),
        "nats": fixed(information.entropy(p)),
        "bits": fixed(information.entropy(p) / information.NATS_IN["bits"]),
    }


READINGS = readings(compare_, titanic_, entropy_)
