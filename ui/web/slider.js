// A slider moves the charts on every frame, and tells Python when it is let go.

import { channel } from "./channel.js";
import { app } from "./dom.js";

const FEW_STEPS = 40;

class LiveSlider extends HTMLElement {
  value;
  #frame = null;

  connectedCallback() {
    const range = (this.range = this.querySelector("[type=range]"));
    const box = (this.box = this.querySelector("[type=text]"));
    const finish = () => channel.release(this);
    let keyIsDown = false;
    // With few steps a thumb would jerk from one to the next, so it glides and snaps on release.
    range.onpointerdown = () => {
      if (this.isWhole && range.max - range.min < FEW_STEPS) range.step = "any";
    };
    // A held key is one gesture. A drag that ends where it began fires no change event.
    range.onkeydown = () => (keyIsDown = true);
    range.onchange = () => keyIsDown || finish();
    range.onkeyup = range.onpointerup = range.onblur = () => {
      keyIsDown = false;
      range.step = box.dataset.step;
      finish();
    };
    box.oninput = () => {
      const typed = Number(box.value || NaN);
      if (typed >= range.min && typed <= this.high) range.value = this.value = typed;
    };
  }

  get name() {
    return this.range.name;
  }

  get high() {
    return +this.getAttribute("high");
  }

  get isWhole() {
    return this.hasAttribute("whole");
  }

  get rounded() {
    if (this.value === this.#snap) return this.value;
    return this.isWhole ? Math.round(this.value) : +this.value.toFixed(9);
  }

  get #snap() {
    const [top, bottom = 1] = this.getAttribute("snap")?.split("/") ?? [];
    return top / bottom;
  }

  get #written() {
    return this.value === this.#snap ? this.getAttribute("snap") : String(this.rounded);
  }

  followThumb() {
    const thumb = this.range.valueAsNumber;
    const value = Math.abs(thumb - this.#snap) <= this.box.dataset.step / 2 ? this.#snap : thumb;
    this.take();
    this.move(value);
  }

  // Begin a gesture. `stop` ends whatever is moving the slider.
  take(stop = () => {}) {
    const finish = () => {
      stop();
      this.move(this.rounded);
      this.#show();
      channel.amend(this.name, this.#written);
    };
    channel.hold(this, finish, true);
  }

  move(value) {
    this.value = value;
    // A mouse can report several moves between two frames, and only the last is worth drawing.
    this.#frame ??= requestAnimationFrame(() => this.#show());
  }

  update() {
    if (channel.holds(this)) return;
    this.value = +this.getAttribute("value");
    // Sliders side by side share a scale. It grows to fit a typed value, and shrinks again only
    // once the values are back within its span.
    const span = +this.getAttribute("span");
    const alike = [...this.parentNode.querySelectorAll(`live-slider[span="${span}"]`)];
    const largest = Math.max(...alike.map((slider) => +slider.getAttribute("value")));
    const grown = Math.max(+this.range.max, 10 ** Math.ceil(Math.log10(largest)));
    this.range.max = largest > span ? Math.min(grown, this.high) : span;
    this.range.value = this.value;
  }

  #show() {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    if (this.value !== this.range.valueAsNumber) this.range.value = this.value;
    if (this.box.value !== this.#written) this.box.value = this.#written;
    for (const chart of app.querySelectorAll("vega-chart")) chart.follow({ [this.name]: this.value });
  }
}

customElements.define("live-slider", LiveSlider);

// A drag's events stop at the window, or Streamlit's React would look into every one of them.
function keepToTheSlider(event) {
  if (event.target.type !== "range") return;
  event.stopPropagation();
  if (event.type === "input") event.target.parentNode.followThumb();
}

for (const type of ["input", "pointermove", "mousemove", "touchmove"])
  addEventListener(type, keepToTheSlider, { capture: true, passive: true });
