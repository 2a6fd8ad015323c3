"""Colours and shapes, as Vega expressions."""

# The style sheet gives these their light or dark colours, so one spec serves both themes.
ONE, ZERO, LIKE, LOG, LOSS, INK, MUTED, FAINT, PAPER = (
    f"'var(--{name})'"
    for name in ("one", "zero", "like", "log", "loss", "ink", "muted", "faint", "paper")
)
BY_LABEL = f"datum.label ? {ONE} : {ZERO}"
SHAPE_BY_LABEL = "datum.label ? 'circle' : 'square'"
DASHED = [5, 4]
