// "Save picture": the scene's values, pictures and result as one SVG, or as a PNG made from that.

import { channel } from "./channel.js";
import { app, element, on } from "./dom.js";
import { asAddress, download } from "./files.js";
import { FULL_SIZE, paint, shape, standingIn, trace } from "./tracing.js";

const SHOWN = ".stage > :not(.controls, .hint, .formula)";
const GAP = 14;
const MARGIN = 24;
// The first is embedded. The rest are for programs that ignore that, and for Japanese.
const TYPEFACES = "'Source Sans', 'Source Sans 3', Calibri, Carlito, Arial, 'Hiragino Sans', 'Yu Gothic', 'Noto Sans CJK JP', sans-serif";
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const SLIDE_WIDTH = 1920;
const MOST_PIXELS = 4096 ** 2; // an iPhone makes no larger canvas
const LONGEST_SIDE = 16_000;

let typeface;
let wanted = null;

export function setTypeface(url) {
  typeface = url;
}

on("click", "[data-picture]", ({ dataset }) => {
  wanted = dataset.picture;
  channel.release();
  update();
});

// It waits for Python, so that the sentence agrees with the picture.
export async function update() {
  if (!wanted || channel.isBehind) return;
  await Promise.all([...app.querySelectorAll("vega-chart")].map((chart) => chart.finish()));
  const [format, button] = [wanted, app.querySelector("[data-picture]")];
  if (!format || channel.isBehind) return;
  wanted = null;
  if (!button) return;
  const { name, title, caption } = button.dataset;
  const picture = composed(title, caption);
  picture.append(shape("style", {}, FULL_SIZE, await embeddedTypeface()));
  const written = new XMLSerializer().serializeToString(picture).replace(NOT_XML, "\ufffd");
  const svg = new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', written], { type: "image/svg+xml" });
  download(format === "png" ? await rasterised(svg) : svg, `${name}.${format}`);
}

function composed(title, caption) {
  const stage = app.querySelector(".stage");
  const small = { width: `${stage.clientWidth}px`, color: "var(--muted)", fontSize: "0.95rem" };
  const rows = [[standingIn(stage, caption, small, trace)], ...[...app.querySelectorAll(SHOWN)].flatMap(rowsOf)];
  const placed = [];
  let [width, y] = [0, MARGIN];
  for (const row of rows.filter((row) => row.some(({ shapes }) => shapes.length))) {
    let x = MARGIN;
    for (const part of row) {
      placed.push(shape("g", { transform: `translate(${x - part.left} ${y - part.top})` }, ...part.shapes));
      x += part.width + GAP;
    }
    width = Math.max(width, Math.ceil(x - GAP + MARGIN));
    y += Math.max(...row.map(({ height }) => height)) + GAP;
  }
  const height = Math.ceil(y - GAP + MARGIN);
  const paper = paint("fill", getComputedStyle(app.closest(".stApp")).backgroundColor);
  const whole = { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": TYPEFACES };
  return shape("svg", whole, shape("title", {}, title), shape("rect", { width, height, ...paper }), ...placed);
}

// Panels stand side by side, unless the screen is too narrow for that.
function rowsOf(block) {
  const parts = (block.matches(".panels") ? [...block.children] : [block]).map(trace);
  return getComputedStyle(block).flexDirection === "column" ? parts.map((part) => [part]) : [parts];
}

// Without the server there is still a picture, in the next typeface.
async function embeddedTypeface() {
  const file = await fetch(typeface).then((answer) => answer.blob(), () => null);
  const face = file && `font-family: "Source Sans"; font-weight: 100 900; src: url(${await asAddress(file)})`;
  return face ? `@font-face { ${face} }` : "";
}

async function rasterised(svg) {
  const image = element("img", { src: await asAddress(svg) });
  await image.decode();
  const { width, height } = image;
  const sharp = Math.max(3, SLIDE_WIDTH / width);
  const scale = Math.min(sharp, Math.sqrt(MOST_PIXELS / width / height), LONGEST_SIDE / Math.max(width, height));
  const canvas = element("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
