// Work out a Vega expression outside a chart. Only lessons write these, never a visitor.

import { loaded } from "./libraries.js";

const compiled = new Map();

export function evaluate(expression, known, datum, hand) {
  if (!compiled.has(expression)) {
    const { codegenExpression, parseExpression } = loaded.vega.vega;
    const generate = codegenExpression({ allowed: ["datum", "hand"], globalvar: "known" });
    const { code } = generate(parseExpression(expression));
    compiled.set(expression, Function("known", "datum", "hand", `return ${code}`));
  }
  return compiled.get(expression)(known, datum, hand);
}
