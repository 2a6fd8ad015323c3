"""Draw any View. The custom elements are brought to life by `ui/web`."""

import json
from dataclasses import asdict
from typing import Any

from markupsafe import Markup

from ui.charts.specs import Look
from ui.state.parameters import MAX_CELL_CHARACTERS, MAX_TABLE_ROWS, Integer
from ui.state.settings import declared
from ui.view import controls, elements
from ui.view.attachments import Attachments
from ui.view.view import Chart, View
from ui.words.markup import formula, join, paragraph, tag


def draw(view: View[Any], present: bool, attachments: Attachments) -> Markup:
    def panel(part: Chart | controls.TableEditor[Any] | Markup) -> Markup:
        if not isinstance(part, Chart):
            return _control(view, part)
        return tag(
            "vega-chart",
            spec=attachments.spec(part.build, Look(view.say, present)),
            data=attachments.data(part.data),
            constants=json.dumps(part.constants, allow_nan=False),
            values=json.dumps(view.values),
            eased=json.dumps(part.eased),
            gestures=json.dumps([each.for_the_browser() for each in part.gestures]),
            # Streamlit's name for a chart, by which tools that check Streamlit apps find one.
            css="stVegaLiteChart",
            data_testid="stVegaLiteChart",
        )

    def row(parts: Any) -> Markup:
        live = any(isinstance(part, controls.Slider) for part in parts)
        return tag("div", *(_control(view, p) for p in parts), css="controls" + " live" * live)

    formulas = [formula(part) for part in view.formula]
    return join(
        [
            paragraph(*view.notices, css="notice"),
            *map(row, view.controls),
            view.lead,
            _hint(view),
            tag("div", *map(panel, view.panels), css=f"panels {view.layout}")
            if view.panels
            else None,
            tag("div", *formulas, css="formula") if formulas else None,
            paragraph(*view.notes),
            paragraph(*view.result, css="result", role="status"),
        ]
    )


def _hint(view: View[Any]) -> Markup | None:
    if not view.hint:
        return None
    until = "touching" if view.gestures else "pointing"
    # Its id has the browser start afresh in each scene.
    named = {"id": f"hint-{view.say.section}", "data_name": view.hint, "data_until": until}
    return tag("p", view.say(view.hint), css="hint", **named)


def _control(view: View[Any], control: controls.Control[Any]) -> Markup:
    say = view.say
    match control:
        case controls.Slider():
            return _slider(view, control)
        case controls.Bound():
            return _bound(view, control)
        case controls.ParsedField(name, shown, placeholder):
            box = elements.text_box(name, shown, placeholder=placeholder)
            return elements.field(say(f"{name}_label"), box)
        case controls.Button(name, _, label, enabled, busy):
            return elements.button(
                name, label or say(name), enabled=enabled, data_busy=busy or None
            )
        case controls.Menu(name, items):
            labels = {item.name: item.label or say(item.name) for item in items}
            return elements.menu(name, say(name), labels)
        case controls.Details(name):
            return elements.button("shell.open", say(name), name, data_aside=True)
        case controls.Drawer(name, inside):
            return elements.drawer(name, say(name), (_control(view, each) for each in inside))
        case controls.TableEditor():
            return _editor(view, control)
        case controls.Pick():
            return Markup()
    return control


def _bound(view: View[Any], control: controls.Bound[Any]) -> Markup:
    name, value, say = control.name, control.current(view.settings), view.say
    parameter: Any = declared(type(view.settings))[name]
    label, written = say(f"{name}_label"), parameter.write(value)
    match control:
        case controls.Segments():
            options = {
                option: say.html(f"{name}_{option}") for option in control.only or parameter.options
            }
            return elements.segments(name, label, options, written)
        case controls.Select():
            labels = {parameter.write(option): text for option, text in control.labels.items()}
            return elements.select(
                name, labels, written, aria_label=label, disabled=not control.enabled
            )
        case controls.Toggle():
            return elements.toggle(name, label, value)
        case controls.NumberField():
            box = _number_box(name, label, parameter, value, control.step)
            return elements.field(label, box, css="number")
    return elements.field(label, elements.text_box(name, written, data_live=True))


def _slider(view: View[Any], slider: controls.Slider[Any]) -> Markup:
    name, value, say = slider.name, slider.current(view.settings), view.say
    parameter: Any = declared(type(view.settings))[name]
    label, whole = say(f"{name}_label"), isinstance(parameter, Integer)
    high, step = parameter.high if slider.end is None else slider.end, 1 if whole else slider.step
    track = tag("input", type="range", name=name, id=f"slider-{name}", min=parameter.low, step=step)
    drawn = tag(
        "live-slider",
        tag("label", label, for_=f"slider-{name}"),
        # A change inside a grid's own item lays the page out again, so each input has a wrapper.
        tag("div", _number_box(name, label, parameter, value, step)),
        tag("div", track, css="track"),
        css=f"slider {slider.tint}",
        id=f"live-{name}",
        value=float(value),
        high=high,
        span=slider.span or high,
        whole=whole,
        snap=slider.snap and parameter.write(slider.snap),
    )
    if not slider.player:
        return drawn
    toggle = join(tag("span", say(state), css=state) for state in ("play", "pause"))
    buttons = {"play": toggle, "advance": say("advance"), "rewind": say("rewind")}
    each = (tag("button", text, type="button", name=key) for key, text in buttons.items())
    return tag("step-player", *each, css="player", slider=f"live-{name}") + drawn


def _number_box(name: str, label: str, parameter: Any, value: Any, step: float) -> Markup:
    """Not `type=number`, which would drop "2/3" without a word."""
    return elements.text_box(
        name,
        parameter.write(value),
        role="spinbutton",
        inputmode="numeric" if isinstance(parameter, Integer) else None,
        aria_label=label,
        aria_valuenow=float(value),
        aria_valuemin=parameter.low,
        aria_valuemax=parameter.high,
        data_step=step,
    )


def _editor(view: View[Any], editor: controls.TableEditor[Any]) -> Markup:
    words = {key: view.say(f"editor_{key}") for key in ("add", "remove", "undo")}
    return tag(
        "table-editor",
        css="editor",
        name=editor.name,
        rows=json.dumps([asdict(row) for row in editor.rows]),
        words=json.dumps(words | dict(zip(("label", "text"), editor.header, strict=True))),
        most=MAX_TABLE_ROWS,
        longest=MAX_CELL_CHARACTERS,
    )
