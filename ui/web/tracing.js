// Copy part of the page as plain SVG: shapes and text with real colours, and no style sheet or HTML.
// So slides and drawing programs can show it, as well as browsers.

import { element } from "./dom.js";

const XML = "http://www.w3.org/XML/1998/namespace";
const UNDRAWN = "button:not(.chip), .targets, .tips";
const OF_THE_PAGE = /^(class|style|role|aria-.*|pointer-events|font-family|fill|stroke)$/;
const ruler = element("canvas").getContext("2d");
// Only browsers use the embedded typeface, and a wider one would run a table's numbers together.
// So text is written a little small, and this rule, which only browsers read, restores it.
const SMALL = 0.88;
export const FULL_SIZE = `@supports (display: grid) { tspan tspan { font-size: ${(100 / SMALL).toFixed(2)}% } }`;

export function shape(name, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  set(node, attributes).append(...children);
  return node;
}

function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes))
    node.setAttributeNS(name.startsWith("xml:") ? XML : null, name, typeof value === "number" ? +value.toFixed(2) : value);
  return node;
}

// A computed colour is `rgb(255, 0, 0)`, or `color(srgb 1 0 0)` if it was mixed, perhaps with an alpha.
export function paint(property, colour, opacity = 1) {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [0, 0, 0, 0];
  if (!alpha) return { [property]: "none" };
  const byte = (part) => Math.round(colour.startsWith("color") ? 255 * part : part).toString(16).padStart(2, "0");
  const faded = alpha * opacity < 1 && { [`${property}-opacity`]: alpha * opacity };
  return { [property]: `#${[red, green, blue].map(byte).join("")}`, ...faded };
}

// All of `block`, even what it has scrolled out of sight. The shapes stand where they do on the page.
export function trace(block) {
  const { scrollLeft, scrollTop } = block;
  block.scrollTo(0, 0);
  const tracing = new Tracing(block);
  block.scrollTo(scrollLeft, scrollTop);
  return tracing;
}

// Text that is not on the page, or is in a field, is laid out in a stand-in for as long as it takes.
export function standingIn(parent, text, style, use) {
  const standIn = element("div", {}, text);
  Object.assign(standIn.style, { position: "fixed", whiteSpace: "pre-wrap", overflowWrap: "anywhere" }, style);
  parent.append(standIn);
  const used = use(standIn);
  standIn.remove();
  return used;
}

class Tracing {
  shapes = [];
  #line = null; // the latest line of text, which the next letters may go on with

  constructor(block) {
    const { left, top, right } = block.getBoundingClientRect();
    Object.assign(this, { left, top, right, bottom: top });
    this.#element(block);
  }

  get width() {
    return this.right - this.left;
  }

  get height() {
    return this.bottom - this.top;
  }

  #add(drawn, { right, bottom }) {
    this.shapes.push(drawn);
    this.right = Math.max(this.right, right);
    this.bottom = Math.max(this.bottom, bottom);
  }

  // `edge` is where a cell cuts its text short.
  #element(node, edge = Infinity) {
    const [style, place] = [getComputedStyle(node), node.getBoundingClientRect()];
    if (node.matches(UNDRAWN) || style.display === "none") return;
    if (node.matches("svg")) {
      const marks = [...node.children].flatMap(copied);
      return this.#add(shape("g", { transform: `translate(${place.left} ${place.top})` }, ...marks), place);
    }
    for (const box of node.getClientRects()) this.#box(box, style);
    if (node.matches("textarea")) return this.#field(node, place, style);
    if (style.textOverflow === "ellipsis" && node.scrollWidth > node.clientWidth) edge = place.right;
    for (const child of node.childNodes)
      if (child instanceof Text) this.#text(child, style, edge);
      else this.#element(child, edge);
  }

  #box(box, style) {
    const { x, y, width, height, bottom } = box;
    const border = (side) => parseFloat(style[`border${side}Width`]);
    const rectangle = (colour, place) => {
      const filled = paint("fill", colour);
      if (filled.fill !== "none" && place.width && place.height) this.#add(shape("rect", { ...place, ...filled }), box);
    };
    const whole = { x, y, width, height, rx: parseFloat(style.borderTopRightRadius) };
    rectangle(style.backgroundColor, whole);
    if (border("Top") && border("Right")) {
      const outline = { fill: "none", "stroke-width": border("Top"), ...paint("stroke", style.borderTopColor) };
      return this.#add(shape("rect", { ...whole, ...outline }), box);
    }
    rectangle(style.borderLeftColor, { x, y, width: border("Left"), height });
    rectangle(style.borderBottomColor, { x, y: bottom - border("Bottom"), width, height: border("Bottom") });
  }

  #field(field, { left, top, width }, { color, fontSize, fontWeight, lineHeight, padding }) {
    const placed = { left: `${left}px`, top: `${top}px`, width: `${width}px`, border: "1px solid transparent" };
    const style = { ...placed, color, fontSize, fontWeight, lineHeight, padding };
    standingIn(field.parentNode, field.value, style, (standIn) => this.#text(standIn.firstChild, getComputedStyle(standIn)));
  }

  #text(node, style, edge = Infinity) {
    const colour = paint("fill", style.color);
    if (!node || colour.fill === "none") return;
    const struck = style.textDecorationLine === "line-through" && { "text-decoration": "line-through" };
    const size = parseFloat(style.fontSize);
    const lettering = { "font-size": SMALL * size, "font-weight": style.fontWeight, ...colour, ...struck };
    ruler.font = `${style.fontSize} ${style.fontFamily}`;
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = ruler.measureText("");
    for (const run of runs(node, edge - size)) {
      const y = run.top + ((run.bottom - run.top) * above) / (above + below);
      // A line is one text, so that its parts cannot run into each other in a wider typeface.
      const goesOn = this.#line && Math.abs(this.#line.y - y) < 2 && Math.abs(this.#line.right - run.left) < 1;
      if (!goesOn) this.#line = { drawn: shape("text", { x: run.left, y, "xml:space": "preserve" }), left: run.left, y };
      const { drawn, left } = Object.assign(this.#line, { right: run.right });
      drawn.append(shape("tspan", lettering, shape("tspan", { "xml:space": "preserve" }, run.text)));
      this.#add(set(drawn, { textLength: run.right - left, lengthAdjust: "spacingAndGlyphs" }), run);
    }
  }
}

// A text node, line by line as the browser has broken it.
function runs(node, edge) {
  const [found, range] = [[], new Range()];
  let end = 0;
  for (const letter of node.data) {
    range.setStart(node, end);
    range.setEnd(node, (end += letter.length));
    const { left, top, right, bottom } = [...range.getClientRects()].at(-1) ?? {};
    const [run, isCut] = [found.at(-1), right > edge];
    const text = isCut ? "…" : letter.replace(/\s/, " ");
    if (left === undefined || (text === " " && left === right)) continue;
    if (!run || top > (run.top + run.bottom) / 2) found.push({ text, left, top, right, bottom });
    else Object.assign(run, { text: run.text + text, left: Math.min(run.left, left), right: Math.max(run.right, right) });
    if (isCut) break;
  }
  return found;
}

// One of a chart's marks, as none, one or two shapes.
function copied(mark) {
  const style = getComputedStyle(mark);
  if (style.display === "none" || style.opacity === "0") return [];
  const isText = mark.matches("text");
  const copy = mark.cloneNode(isText);
  for (const { name } of [...copy.attributes]) if (OF_THE_PAGE.test(name)) copy.removeAttribute(name);
  if (mark.matches("g, defs, clipPath")) {
    copy.append(...[...mark.children].flatMap(copied));
    return copy.children.length ? [copy] : [];
  }
  if (mark.matches("image, clipPath > *")) return [copy];
  const [fill, stroke] = [paint("fill", style.fill, style.fillOpacity), paint("stroke", style.stroke, style.strokeOpacity)];
  if (isText ? !copy.textContent : fill.fill === "none" && stroke.stroke === "none") return [];
  if (!isText || stroke.stroke === "none") return [set(copy, { ...fill, ...stroke })];
  // A halo is a shape of its own, because not every program knows `paint-order`.
  return [set(copy.cloneNode(true), { fill: stroke.stroke, ...stroke }), set(copy, fill)];
}
