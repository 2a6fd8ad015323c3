// Values that a hand is moving, ahead of Python. Sliders and charts follow them on every frame.

import { channel } from "./channel.js";
import { app } from "./dom.js";

export let held = {};
let frame = null;

export const sliderOf = (name) => document.getElementById(`live-${name}`);

// Begin a gesture, unless `owner` has one under way. `finish` sends its edit.
export function take(owner, finish) {
  const letGo = () => {
    finish();
    show();
    held = {};
    for (const chart of app.querySelectorAll("vega-chart")) chart.rest();
  };
  channel.hold(owner, letGo, true);
}

export function move(values) {
  Object.assign(held, values);
  // A mouse can report several moves between two frames, and only the last is worth drawing.
  frame ??= requestAnimationFrame(show);
}

function show() {
  cancelAnimationFrame(frame);
  frame = null;
  for (const [name, value] of Object.entries(held)) sliderOf(name)?.show(value);
  for (const chart of app.querySelectorAll("vega-chart")) chart.follow(held);
}

// A drag's events stop at the window, or Streamlit's React would look into every one of them.
export function keepFromStreamlit(isOurs, hear) {
  const listener = (event) => {
    if (!isOurs(event)) return;
    event.stopPropagation();
    hear(event);
  };
  for (const type of ["input", "pointermove", "mousemove", "touchmove"])
    addEventListener(type, listener, { capture: true, passive: true });
}
