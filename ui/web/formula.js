// A formula in LaTeX, set by KaTeX. Streamlit ships that as a plug-in that works on a syntax tree.

import { using } from "./libraries.js";

// Only our own colours and terms are let through. No visitor's text ever enters a formula.
const OPTIONS = { strict: false, trust: ({ command }) => ["\\htmlClass", "\\htmlData"].includes(command) };
const ATTRIBUTES = { className: "class", ariaHidden: "aria-hidden", dataTerm: "data-term", dataIn: "data-in" };

class TexFormula extends HTMLElement {
  #drawn;

  update() {
    using("katex", (plugin) => {
      const tex = this.getAttribute("tex");
      if (tex === this.#drawn) return;
      this.#drawn = tex;
      const properties = { className: ["math-display"] };
      const source = { type: "element", properties, children: [{ type: "text", value: tex }] };
      const tree = { type: "root", children: [source] };
      plugin(OPTIONS)(tree, { message: (error) => reportError(error) });
      this.replaceChildren(...tree.children.map((node) => built(node, this.namespaceURI)));
    });
  }
}

function built({ type, value, tagName, properties, children }, namespace) {
  if (type === "text") return value;
  const node = document.createElementNS(properties.xmlns ?? namespace, tagName);
  for (const [name, value] of Object.entries(properties))
    node.setAttribute(ATTRIBUTES[name] ?? name, [value].flat().join(" "));
  node.append(...children.map((child) => built(child, node.namespaceURI)));
  return node;
}

customElements.define("tex-formula", TexFormula);
