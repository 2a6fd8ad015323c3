// Sliders that feed the charts' hidden Vega bindings on every frame, and Python on release.

const FEW_STEPS = 40;
const PLAY_SECONDS = 7;
const EARLY_STEPS = 6; // played at a steady pace, before the run speeds up

export default control((root, first, channel) => {
  let unconfirmed = {};
  let moving = false;
  let frame = null;
  const sliders = first.sliders.map(({ name }) => new Slider(name, move, release));
  const player = first.player && new Player(sliders[0], move, release, channel);
  root.className = "sliders";
  root.append(...(player ? [player.node] : []), ...sliders.map((slider) => slider.node));

  function feedCharts() {
    for (const { name, value } of sliders)
      for (const binding of document.querySelectorAll(`.vega-bind input[name=live_${name}]`)) {
        if (binding.value === String(value)) continue;
        binding.value = value;
        binding.dispatchEvent(new Event("input"));
      }
  }

  // Text that only Python can write is dimmed until it has caught up.
  function markStale(stale) {
    document.body.classList.toggle("stale", stale);
  }

  function move(slider, value) {
    moving = true;
    slider.value = value;
    // A mouse can report several moves between two frames, and only the last is worth drawing.
    frame ??= requestAnimationFrame(() => {
      frame = null;
      for (const each of sliders) each.show();
      feedCharts();
    });
    markStale(true);
  }

  function release(slider) {
    move(slider, slider.rounded);
    moving = false;
    unconfirmed[slider.name] = slider.value;
    channel.send(unconfirmed);
  }

  // Streamlit rebuilds a Vega view when its spec or the theme changes, which resets the bindings.
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.closest?.(".vega-bindings"))) feedCharts();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  channel.onClose(() => {
    observer.disconnect();
    markStale(false);
  });

  return (data) => {
    sliders.forEach((slider, index) => slider.describe(data.sliders[index]));
    player?.describe(data.player);
    if (moving || !channel.settled) return;
    unconfirmed = {};
    sliders.forEach((slider, index) => slider.settle(data.sliders[index].value));
    markStale(false);
    feedCharts();
  };
});

class Slider {
  constructor(name, move, release) {
    this.name = name;
    this.label = element("label", { htmlFor: `slider-${name}` });
    this.box = element("input", { type: "number" });
    this.range = element("input", { type: "range", name, id: `slider-${name}` });
    this.node = element("div", {}, this.label, this.box, this.range);

    let dragged = false;
    const finish = () => {
      this.range.step = this.spec.step;
      if (dragged) release(this);
      dragged = false;
    };
    // With few steps a thumb would jerk from one to the next, so it glides and snaps on release.
    this.range.onpointerdown = () => {
      if (this.spec.whole && this.range.max - this.range.min < FEW_STEPS) this.range.step = "any";
    };
    this.range.oninput = () => {
      dragged = true;
      move(this, this.range.valueAsNumber);
    };
    // A drag that ends where it began fires no change event.
    this.range.onchange = this.range.onpointerup = this.range.onblur = finish;
    this.box.onchange = () => {
      const { low, high } = this.spec;
      const typed = this.box.valueAsNumber;
      this.shown = null;
      this.settle(Number.isNaN(typed) ? this.value : Math.min(Math.max(typed, low), high));
      release(this);
    };
  }

  get rounded() {
    return this.spec.whole ? Math.round(this.value) : this.value;
  }

  describe(spec) {
    this.spec = spec;
    this.node.className = `slider ${spec.tint}`;
    this.label.textContent = this.box.ariaLabel = spec.label;
    Object.assign(this.box, { min: spec.low, max: spec.high, step: spec.whole ? 1 : "any" });
  }

  // The track grows to fit a typed value, and shrinks only once the value is back within its span.
  settle(value) {
    const { low, high, span, step } = this.spec;
    const grown = Math.min(Math.max(+this.range.max, 10 ** Math.ceil(Math.log10(value))), high);
    Object.assign(this.range, { min: low, max: value > span ? grown : span, step });
    this.value = this.range.value = value;
    this.show();
  }

  show() {
    const { value } = this;
    if (value === this.shown) return;
    this.shown = value;
    if (value !== this.range.valueAsNumber) this.range.value = value;
    this.box.value = this.spec.whole ? this.rounded : +value.toPrecision(3);
  }
}

class Player {
  constructor(slider, move, release, channel) {
    const goTo = (step) => {
      this.pause();
      move(slider, Math.min(step, slider.spec.high));
      release(slider);
    };
    this.pause = () => {
      if (!this.frame) return;
      cancelAnimationFrame(this.frame);
      this.frame = null;
      this.describe(this.labels);
      release(slider);
    };
    // Most of the change comes early, so the steps speed up as the run goes on.
    const play = () => {
      const last = slider.spec.high;
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return goTo(last);
      const from = Math.log1p((slider.value < last ? slider.value : 0) / EARLY_STEPS);
      const began = performance.now();
      const tick = () => {
        const share = (performance.now() - began) / 1000 / Math.min(PLAY_SECONDS, last);
        const step = EARLY_STEPS * Math.expm1(from + share * Math.log1p(last / EARLY_STEPS));
        move(slider, Math.min(step, last));
        this.frame = requestAnimationFrame(tick);
        if (slider.value === last) this.pause();
      };
      this.frame = requestAnimationFrame(tick);
      this.describe(this.labels);
    };
    const button = (name, onclick) => element("button", { type: "button", name, onclick });
    this.toggle = button("play", () => (this.frame ? this.pause() : play()));
    this.rewind = button("rewind", () => goTo(0));
    this.advance = button("advance", () => goTo(slider.rounded + 1));
    this.node = element("div", { className: "player" }, this.toggle, this.advance, this.rewind);

    // Whatever the visitor does next, such as sharing, should see the step that is on screen.
    for (const type of ["pointerdown", "keydown"])
      channel.listen(document, type, ({ target }) => target === this.toggle || this.pause());
    channel.onClose(() => cancelAnimationFrame(this.frame));
  }

  describe(labels) {
    this.labels = labels;
    this.toggle.textContent = this.frame ? labels.pause : labels.play;
    this.toggle.classList.toggle("playing", Boolean(this.frame));
    this.rewind.textContent = labels.rewind;
    this.advance.textContent = labels.advance;
  }
}
