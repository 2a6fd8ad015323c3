"""The steps and numbers of each scene's reading. Its words are in `reading.<language>.toml`."""

from collections.abc import Mapping

import numpy as np

from core import drawing, examples, logistic, loss, softmax
from core.errors import InputError
from lessons.logistic import drawn, runs
from lessons.logistic import softmax as flowers
from lessons.logistic.by_hand import worked
from lessons.logistic.settings import Settings
from ui.course import Context, readings
from ui.words.formats import fixed, from_log, short, tex
from ui.words.markup import formula

_MOST_TERMS = 4


def _listed(terms: list[str], sign: str) -> str:
    more = [r"\cdots"] * (len(terms) > _MOST_TERMS)
    return sign.join([*map(tex, terms[:_MOST_TERMS]), *more])


def by_hand(settings: Settings, context: Context) -> Mapping[str, object]:
    data = worked(settings, context)
    order = np.argsort(data.features[:, 0], kind="stable")
    logits = logistic.logits(settings.curve, data.features)[order]
    costs = loss.costs_from_logits(data.labels[order], logits)
    tally, x = drawing.tally(settings.curve, data), data.features[order[0], 0]
    (cost_of_one,) = loss.costs_from_logits([1], logits[:1])
    factors = [f"({f})" if "×" in f else f for f in map(from_log, -costs)]
    height = tex(fixed(tally.log_likelihood))
    total, mean = tex(fixed(-tally.log_likelihood)), tex(fixed(tally.cross_entropy))
    return {
        "n": len(costs),
        "x": short(x, 6),
        "z": fixed(logits[0], 2),
        "p": from_log(-cost_of_one),
        "model": formula("p", "σ(z)", r"\frac{1}{1 + e^{-z}}, \quad z", "b + w x"),
        "product": formula(
            "L",
            r"\prod_i p_i^{t_i} (1-p_i)^{1-t_i} \approx "
            + _listed(factors, r" \times ")
            + r" \approx "
            + tex(from_log(tally.log_likelihood)),
        ),
        "sum": formula(
            "ℓ",
            r"\sum_i [t_i \log p_i + (1-t_i) \log(1-p_i)] \approx "
            + _listed([f"({fixed(-c)})" for c in costs], " + ")
            + rf" \approx {height}",
        ),
        "average": formula("CE", rf"-ℓ/n \approx {total} / {len(costs)} \approx {mean}"),
        "tenth": fixed(loss.cross_entropy([1], [0.1]), 1),
        "hundredth": fixed(loss.cross_entropy([1], [0.01]), 1),
    }


def train(settings: Settings, context: Context) -> Mapping[str, object]:
    data = drawn.chosen(settings, context)
    run, n = runs.chosen(settings, context, data), len(data.content.labels)
    step, launches = min(settings.step, run.last_step), examples.challenger()
    fit, day = logistic.fit(launches.features, launches.labels), examples.CHALLENGER_LAUNCH_DAY
    return {
        "n": n,
        "step": step,
        "start": formula("ℓ", rf"{n} \log 0.5", tex(fixed(run.log_likelihood[0]))),
        "slopes": formula(
            r"\frac{dℓ}{db}",
            r"\sum_i (t_i - p_i), \quad \frac{dℓ}{dw}",
            r"\sum_i (t_i - p_i)\, x_i",
        ),
        "update": formula(r"w \to w + \frac{r}{n} \sum_i (t_i - p_i)\, x_i"),
        "rate": short(settings.learning_rate),
        "log": fixed(run.log_likelihood[step]),
        "loss": fixed(run.cross_entropy[step]),
        "flights": len(launches.labels),
        "damaged": int(launches.labels.sum()),
        "coldest": short(launches.features.min()),
        "coldest_c": fixed(examples.celsius(launches.features.min()), 0),
        "day": day,
        "day_c": fixed(examples.celsius(day), 1),
        "chance": fixed(logistic.predict(fit.coefficients, [day])[0], 4),
    }


def landscape(settings: Settings, context: Context) -> Mapping[str, object]:
    data = drawn.chosen(settings, context)
    n, fit = len(data.content.labels), context.memory.compute(_first_fit, data)
    if fit.separated or drawing.is_constant(examples.first_feature(data.content)):
        raise InputError("one_class_only")
    b, w = (short(value, 4) for value in fit.coefficients)
    return {
        "n": n,
        "w": w,
        "b": b,
        "log": fixed(fit.log_likelihood),
        "turned": formula("CE", f"-ℓ/{n}"),
        "lowest": formula(
            "CE",
            rf"{tex(fixed(-fit.log_likelihood))} / {n} \approx {tex(fixed(fit.cross_entropy))}",
        ),
        "midpoint": formula("x", "-b/w"),
    }


def _first_fit(data: examples.Points) -> logistic.Fit:
    return logistic.fit(data.features[:, :1], data.labels)


def softmax_(settings: Settings, context: Context) -> Mapping[str, object]:
    fit, true = flowers.fitted(settings.classes), flowers.true_place(settings)
    (scores,) = fit.scores([float(settings.length)])
    chances, numbers = softmax.probabilities(scores), range(1, len(scores) + 1)

    def each(symbol: str, values: list[str]) -> str:
        return r", \quad ".join(
            f"{symbol.replace('k', str(k))} = {tex(v)}"
            for k, v in zip(numbers, values, strict=True)
        )

    return {
        "length": short(settings.length),
        "name": context.say(f"species_{fit.classes[true]}"),
        "count": len(flowers.flowers(settings.classes)[0]),
        "loss": fixed(fit.cross_entropy),
        "scores": formula(each("z_k", [fixed(z, 2) for z in scores])),
        "powers": formula(each("e^{z_k}", [from_log(z) for z in scores])),
        "shares": formula(each("p_k", [short(p) for p in chances])),
        "cost": formula(rf"-\log p_{true + 1}", tex(fixed(softmax.costs(scores)[true]))),
        "two": formula(r"\frac{e^{z}}{e^{0} + e^{z}}", r"\frac{1}{e^{-z} + 1}", "σ(z)"),
    }


READINGS = readings(by_hand, train, landscape, softmax_)
