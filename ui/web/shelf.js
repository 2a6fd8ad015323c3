// Where the app stands on Streamlit's page, and whether Streamlit is connected.

import { app, element } from "./dom.js";

const streamlit = document.querySelector(".stApp");
const themed = element("div", {}, app);

// Streamlit may take a component off the page between two quick runs. So the app stands beside the
// components, and borrows only the class that holds the theme's variables.
export function attach(outlet) {
  if (!outlet.isConnected) return;
  themed.className = outlet.parentNode.className;
  if (themed.isConnected) return;
  outlet.closest("[data-testid=stMainBlockContainer]").append(themed);
  // Streamlit's "Page not found" is only in English, and Python says the same in a notice.
  document.querySelector(".stDialog [aria-label=Close]")?.click();
}

export function isConnected() {
  return streamlit.dataset.testConnectionState === "CONNECTED";
}

export function onConnection(handler) {
  new MutationObserver(() => handler(isConnected())).observe(streamlit, {
    attributeFilter: ["data-test-connection-state"],
  });
}
