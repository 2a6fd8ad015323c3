// The host's key to a live class, and the polling that keeps the projector up to date.
// The key is in `localStorage`, so that a link opened from the slides stays in the class.

import * as address from "./address.js";
import { channel } from "./channel.js";
import { secret, withStorage } from "./dom.js";
import { isConnected } from "./shelf.js";

const KEY = "mottomo-host";
const POLL_MS = 250;
const PATIENCE_MS = 3000;
let key = null;
let sentKey = null;
let stamp = null; // of the room as it is drawn. Without one, Python also tells the phones this screen.
let timer;

function keep(next) {
  key = next;
  withStorage("localStorage", (storage) => (key ? storage.setItem(KEY, key) : storage.removeItem(KEY)));
}

// A deck may hold several bare scenes at once, and they must not pull the phones to and fro.
function current() {
  if (address.isBare) return null;
  withStorage("localStorage", (storage) => (key = storage.getItem(KEY) ?? key));
  return key;
}

export function credentials({ edits }) {
  if (!current() && edits.some(({ name }) => name === "class.start")) keep(secret());
  sentKey = key;
  return key ? { host: key, stamp, at: Date.now() } : {};
}

export function update(answer) {
  stamp = answer.stamp;
  if (answer.hosting === false && current() === sentKey) keep(null);
}

// After each answer. A poll that gets none is followed by another.
export function listen(wait = sentKey ? POLL_MS : 0) {
  clearTimeout(timer);
  if (!current() || document.hidden) return;
  timer = setTimeout(() => {
    if (isConnected()) channel.refresh();
    listen(PATIENCE_MS);
  }, wait);
}

// The phones follow whichever of the host's tabs was last in front.
function takeOver() {
  const moved = address.takeSecret("host");
  if (moved) keep(moved);
  stamp = null;
  listen();
}

document.addEventListener("visibilitychange", takeOver);
addEventListener("hashchange", takeOver);
takeOver();
