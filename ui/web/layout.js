// Whether things stand side by side (`.wide`) or one below another (`.narrow`).

import { isBare } from "./address.js";

// A bare scene has no prose beside it, so it needs that much less room.
export const WIDE_FROM = isBare ? 640 : 900;

const room = matchMedia(`(min-width: ${WIDE_FROM}px)`);

room.onchange = () => {
  document.documentElement.classList.toggle("wide", room.matches);
  document.documentElement.classList.toggle("narrow", !room.matches);
};
room.onchange();
