"""The Bayes notebook. `ui/takeaway/notebook.py` explains the marks."""

# %% @opening
from fractions import Fraction

import altair as alt
import numpy as np
import pandas as pd
from scipy import stats
from sklearn.metrics import precision_score

from ui.takeaway.notebook_setup import INK, LIKE, MUTED, ONE, ZERO, percent

# %% @events
x: Fraction = Fraction("0.5")  # @conditional.x_label
y: Fraction = Fraction("0.2")  # @conditional.y_label
share: Fraction = Fraction("0.8")  # @conditional.overlap_label

# %%
from core.textbook.bayes import conditional, overlap

# %%
both = overlap(x, y, share)
print(f"P(X∧Y) = {float(both):.4g}")
for name, given in ("P(Y|X) =", x), ("P(X|Y) =", y):
    if given:
        print(name, conditional(both, given), "=", percent(float(conditional(both, given))))
    else:
        print(name, "@undefined")

# %% @areas
# @tall
tall = max(
    float(y) ** 0.5, float(both / x) if x else 0, float((y - both) / (1 - x)) if x < 1 else 0
)
left, wide = (float(x) - both / tall, y / tall) if y else (0, 0)
areas = pd.DataFrame(
    [
        ("@conditional.x_label", 0, float(x), 0, 1),
        ("@conditional.y_label", left, left + wide, (1 - tall) / 2, (1 + tall) / 2),
    ],
    columns=["name", "left", "right", "low", "high"],
)
alt.Chart(areas, width=280, height=280).mark_rect(opacity=0.4).encode(
    alt.X("left:Q").scale(domain=[0, 1]).title("@conditional.square_axis"),
    alt.X2("right"),
    alt.Y("low:Q").scale(domain=[0, 1]).title(None),
    alt.Y2("high"),
    alt.Color("name:N").scale(range=[ONE, LIKE]).title(None),
)

# %% @rates
cause: str = "spam"  # X
sign: str = "word"  # Y
prior: Fraction = Fraction("0.3")  # P(X)
hit_rate: Fraction = Fraction("0.6")  # P(Y|X)
alarm_rate: Fraction = Fraction("0.1")  # @alarm_rate

# %%
from core.textbook.bayes import evidence, posterior

# %% @precision
hits, false_alarms = evidence(prior, hit_rate, alarm_rate)
print(f"P({sign}) = {float(hits):g} + {float(false_alarms):g} = {float(hits + false_alarms):g}")
if hits + false_alarms:
    after = posterior(prior, hit_rate, alarm_rate)
    print("@ours_is", f"P({cause} | {sign}) = {after} = {percent(float(after))}")
    shares = np.array([prior - hits, hits, false_alarms, 1 - prior - false_alarms], dtype=float)
    found = precision_score([1, 1, 0, 0], [0, 1, 1, 0], sample_weight=shares)
    print("scikit-learn:", f"P({cause} | {sign}) = {percent(found)}")
else:
    print(f"P({cause} | {sign}) =", "@undefined")

# %% @crowd
groups: list[str] = ["{} missed", "{} hits", "{} false alarms", "{} others"]

half = Fraction(1, 2)
cases = int(1000 * prior + half)
hit_dots, alarm_dots = int(cases * hit_rate + half), int((1000 - cases) * alarm_rate + half)
counts = [cases - hit_dots, hit_dots, alarm_dots, 1000 - cases - alarm_dots]
names = [group.format(count) for group, count in zip(groups, counts, strict=True)]
print("@large_dots", f"{hit_dots} / {hit_dots + alarm_dots}")

column, row = np.divmod(np.arange(1000), 25)
dots = pd.DataFrame({"column": column, "row": row, "group": np.repeat(names, counts)})
alt.Chart(dots, width=480, height=300).mark_circle(opacity=1).encode(
    alt.X("column:O").axis(None),
    alt.Y("row:O").axis(None),
    alt.Color("group:N").scale(domain=names, range=[ONE, ONE, ZERO, ZERO]).title(None),
    alt.Size("group:N").scale(type="ordinal", domain=names, range=[20, 110, 110, 20]).title(None),
)

# %% @tosses
heads: int = 7
tails: int = 3
prior_heads: int = 5  # @prior.prior_heads_label
prior_tails: int = 5  # @prior.prior_tails_label

# %%
from core.textbook.belief import interval, peak
from core.textbook.coin import log_likelihood, mle

# %%
all_heads, all_tails = heads + prior_heads, tails + prior_tails
if heads + tails:
    print("@data_peak", mle(heads, tails))
if all_heads + all_tails:
    print("@posterior_peak", peak(heads, tails, prior_heads, prior_tails))
else:
    print("@prior.flat")
low, high = interval(all_heads, all_tails)
print("@middle", f"{low:.3f} … {high:.3f}")
print("SciPy: {:.3f} … {:.3f}".format(*stats.beta(all_heads + 1, all_tails + 1).interval(0.95)))

# %%
grid = np.linspace(0, 1, 1001)
logs = {
    "@prior.prior": log_likelihood(grid, prior_heads, prior_tails),
    "@prior.likelihood": log_likelihood(grid, heads, tails),
    "@prior.posterior": log_likelihood(grid, all_heads, all_tails),
}
curves = pd.concat(
    pd.DataFrame({"p": grid, "height": np.exp(log - log.max()), "name": name})
    for name, log in logs.items()
)
lines = alt.Chart(curves, width=480, height=240).encode(
    alt.X("p:Q").title("@prior.p_axis"),
    alt.Y("height:Q").title("@prior.relative_axis"),
    alt.Color("name:N").scale(domain=list(logs), range=[MUTED, LIKE, INK]).title(None),
    alt.StrokeDash("name:N").scale(domain=list(logs), range=[[5, 4], [1, 0], [1, 0]]).title(None),
)
bar = alt.Chart(pd.DataFrame({"p": [low], "high": [high]})).encode(
    x="p:Q", x2="high", y=alt.datum(0)
)
lines.mark_line() + bar.mark_rule(color=INK, strokeWidth=10, opacity=0.3)

# %% @exercise_twice
test = Fraction("0.99"), Fraction("0.01")
once = posterior(Fraction("0.005"), *test)
print(f"{float(once):.1%}, {float(posterior(once, *test)):.1%}")  # 33.2%, 98.0%

# %% @exercise_overrule
run = next(k for k in range(1000) if interval(50 + k, 50)[0] > 0.5)
print(run)  # 22
