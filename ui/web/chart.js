// A Vega-Lite chart. It has its data, size and slider values before it draws its first frame.

import { channel } from "./channel.js";
import { app, element } from "./dom.js";
import { using } from "./libraries.js";

const parsed = new Map();

class VegaChart extends HTMLElement {
  #view = null;
  #madeFrom;
  #values = {};
  #size;
  #sizes = new ResizeObserver(() => this.#fit() && layOut(this.#view));

  connectedCallback() {
    this.#sizes.observe(this);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    this.#view?.finalize();
    this.#view = this.#madeFrom = null;
  }

  update(attachments) {
    const [spec, data, constants] = ["spec", "data", "constants"].map((a) => this.getAttribute(a));
    const values = JSON.parse(this.getAttribute("values"));
    for (const slider of app.querySelectorAll("live-slider"))
      if (channel.holds(slider)) values[slider.name] = slider.value;
    const madeFrom = [spec, data, constants, Object.keys(values)].join();
    if (madeFrom === this.#madeFrom) return this.follow(values);
    this.#view?.finalize();
    this.#view = null;
    this.#madeFrom = madeFrom;
    this.#values = values;
    using("vega", (library) => {
      if (madeFrom !== this.#madeFrom) return;
      const signals = { ...JSON.parse(constants), ...this.#values };
      const runtime = parse(library, spec, attachments.get(spec), signals);
      this.ariaLabel = attachments.get(spec).description;
      this.#build(library.vega, runtime, signals, attachments.get(data));
    });
  }

  follow(values) {
    Object.assign(this.#values, values);
    if (!this.#view) return;
    for (const [name, value] of Object.entries(values)) this.#view.signal(name, value);
    this.#view.runAsync();
  }

  #build(vega, runtime, signals, data) {
    const holder = element("div");
    const view = new vega.View(runtime, { renderer: "sparing", container: holder, hover: false });
    view.error = (error) => reportError(error);
    for (const [name, value] of Object.entries(signals)) view.signal(name, value);
    for (const [name, columns] of Object.entries(data))
      if (runtime.sources.has(name)) view.data(name, rows(columns));
    this.#view = view;
    this.#size = null;
    this.#fit();
    this.role = "img";
    layOut(view).then(() => view === this.#view && this.replaceChildren(holder));
  }

  #fit() {
    const size = `${this.clientWidth} ${this.clientHeight} ${innerWidth} ${innerHeight}`;
    if (!this.#view || size === this.#size) return false;
    this.#size = size;
    this.#view.width(this.clientWidth).height(this.clientHeight);
    return true;
  }
}

// Vega may lay a chart out before it has worked out the margins' expressions, and then it must again.
async function layOut(view) {
  const height = view.height();
  await view.runAsync();
  const { top, bottom } = view.padding();
  if (Math.abs(top + view.height() + bottom - height) > 1) await view.resize().runAsync();
}

// Compiling is the slow part, and is the same whatever the signals' values.
function parse({ vega, vegaLite }, name, spec, signals) {
  const key = [name, ...Object.keys(signals)].join();
  if (!parsed.has(key)) {
    const params = [...Object.keys(signals).map((name) => ({ name, value: null })), ...spec.params];
    const compiled = vegaLite.compile({ ...spec, params, width: 400, height: 300 }).spec;
    const sources = new Set(compiled.data.map(({ name }) => name));
    parsed.set(key, Object.assign(vega.parse(compiled), { sources }));
  }
  return parsed.get(key);
}

// `ui/view/attachments.py` sends a column of floats as their bytes.
function rows(packed) {
  const floats = (text) => new Float64Array(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)).buffer);
  const columns = Object.entries(packed).map(([name, values]) => [
    name,
    typeof values === "string" ? floats(values) : values,
  ]);
  return Array.from(columns[0][1], (_, row) =>
    Object.fromEntries(columns.map(([name, values]) => [name, values[row]])),
  );
}

customElements.define("vega-chart", VegaChart);
