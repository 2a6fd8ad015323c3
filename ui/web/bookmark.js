// Where a learner stopped. The start page offers the way back there.

import { app, withStorage } from "./dom.js";

const KEY = "mottomo-bookmark";

export function update({ address, place, state }) {
  const offer = app.querySelector(".resume");
  withStorage("localStorage", (storage) => {
    if (!offer) {
      if (!state.display.present) storage.setItem(KEY, JSON.stringify({ address, place }));
      return;
    }
    const kept = JSON.parse(storage.getItem(KEY));
    const label = JSON.parse(offer.dataset.labels)[kept?.place.split(" ", 2).join(" ")];
    Object.assign(offer, { hidden: !label, value: kept?.address, textContent: label });
  });
}
