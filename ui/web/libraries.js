// Vega and KaTeX, from the copies that Streamlit ships. Whoever needs one early is called back.

import { register } from "./renderer.js";

const loading = {};
export const loaded = {};

export function load(root, setup) {
  const start = (name, pick) =>
    (loading[name] ??= import(new URL(setup[name], root)).then((m) => (loaded[name] = pick(m))));
  // The bundler has renamed this one's exports.
  start("vega", (module) => {
    const library = Object.values(module).find((each) => each.vegaLite);
    register(library.vega);
    return library;
  });
  start("katex", (module) => module.default);
}

export function using(name, use) {
  if (loaded[name]) use(loaded[name]);
  else loading[name].then(use);
}
