// What the channel must not forget, kept in the tab's storage so that it outlasts a reload.
// Without that storage, a reload goes by the address alone.

import { withStorage } from "./dom.js";

const MOST_ENTRIES = 100; // no browser keeps a longer history

export class Journal {
  done = 0; // the number of the last edit that `state` includes
  state = null;
  seen = null; // the state on screen
  outbox = [];
  entries = {}; // the state at each step of the browser's history, the least recent first
  #key;

  constructor(visit) {
    this.#key = `mottomo-${visit}`;
    withStorage("sessionStorage", (storage) => Object.assign(this, JSON.parse(storage.getItem(this.#key))));
  }

  acknowledge({ done, state, entries }) {
    Object.assign(this, { done, state, outbox: this.outbox.filter((edit) => edit.number > done) });
    const untouched = Object.entries(this.entries).filter(([entry]) => !(entry in entries));
    this.entries = Object.fromEntries([...untouched, ...Object.entries(entries)].slice(-MOST_ENTRIES));
    this.save();
  }

  save() {
    withStorage("sessionStorage", (storage) => {
      storage.removeItem(this.#key); // so that a full storage leaves nothing out of date
      storage.setItem(this.#key, JSON.stringify(this));
    });
  }
}
