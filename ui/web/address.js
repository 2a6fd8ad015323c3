// The address bar and the history. Each step is marked with the visit and an entry of its journal.

import { token } from "./dom.js";

export const isBare = new URLSearchParams(location.search).get("bare") === "1";
// A frame shares its host's history, and there Back should leave the page or the slide.
export const isEmbedded = isBare && parent !== window;

const visit = history.state?.visit ?? token();
const pushState = history.pushState.bind(history);
let root;

// Streamlit knows nothing of our moves, and must not put its own page's name back in the address.
// If it hears of Back before we do, it reruns the bare link, and the channel then sends again.
history.pushState = () => {};

export function onReturn(handler) {
  const listener = (event) => {
    event.stopImmediatePropagation();
    handler(mark().entry);
  };
  addEventListener("popstate", listener, { capture: true });
}

export function setRoot(url) {
  root = url;
}

export function mark() {
  if (!history.state?.entry) history.replaceState({ visit, entry: token() }, "");
  return history.state;
}

export function push() {
  if (isEmbedded) return mark().entry;
  pushState({ visit, entry: token() }, "");
  return history.state.entry;
}

// As `page?query`.
export function current() {
  return location.pathname.slice(root.pathname.length) + location.search;
}

export function show({ address, title, done }) {
  document.title = title;
  tellHost("SET_PAGE_TITLE", { title });
  if (done === null) return; // a link stays as it was written until something changes
  const url = new URL(`./${address}`, root);
  for (const [name, value] of new URLSearchParams(location.search))
    if (["embed", "embed_options"].includes(name)) url.search += `&${new URLSearchParams({ [name]: value })}`;
  if (url.href !== location.href) history.replaceState(history.state, "", url);
  tellHost("SET_CURRENT_PAGE_NAME", { currentPageName: address.split("?")[0] });
  tellHost("SET_QUERY_PARAM", { queryParams: url.search });
}

// What follows the # never reaches a server. It is taken out of the address as soon as it is read.
export function takeSecret(name) {
  const found = new URLSearchParams(location.hash.slice(1)).get(name);
  if (!found) return null;
  history.replaceState(history.state, "", location.pathname + location.search);
  tellHost("UPDATE_HASH", { hash: "" });
  return found;
}

// Community Cloud shows the app in a frame, and keeps its own address in step by these messages.
function tellHost(type, details) {
  if (parent !== window) parent.postMessage({ stCommVersion: 1, type, ...details }, "*");
}
