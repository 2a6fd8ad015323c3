// A student's page. It repeats each contribution until it has the receipt.
// Python answers the latest request again whenever the room has news.

import { app, element, on } from "./dom.js";
import { patch } from "./patch.js";
import * as store from "./phone-store.js";
import * as shelf from "./shelf.js";

const PATIENCE_MS = 4000;
const asked = new URLSearchParams(location.search);
let shown = {}; // the latest answer
let transmit, timer, styled, heardAt;
let latest; // names the last request
let isAwaited = false; // whether that has had no answer yet
let isOwed = false; // whether something has changed since it left

export function connect({ root, setup, setStateValue }) {
  const isFirst = !transmit;
  transmit = (request) => setStateValue("request", request);
  if (!isFirst) return;
  const links = setup.sheets.map((path) => element("link", { rel: "stylesheet", href: new URL(path, root) }));
  styled = Promise.all(links.map((link) => new Promise((done) => (link.onload = link.onerror = done))));
  document.body.append(...links);
  send();
}

export async function receive(answer, parentElement, at) {
  await styled;
  if (at < heardAt && answer?.at === shown.at) return; // Streamlit may mount its components in any order
  heardAt = at;
  shelf.attach(parentElement);
  if (!answer || answer.at !== latest) return;
  isAwaited = false;
  const before = shown.slot;
  shown = answer;
  document.documentElement.lang = answer.lang;
  draw(answer.html);
  if (answer.slot !== before) refuse("");
  for (const [slot, receipt] of Object.entries(answer.receipts)) {
    if (!store.acknowledge(slot, receipt)) continue;
    if (receipt.refusal) refuse(receipt.refusal);
    else clearSent();
  }
  showOwn();
  clearTimeout(timer);
  if (isOwed || (isPending() && !answer.troubled)) send();
  // Each phone keeps its own time, or the whole hall would ask at once.
  else if (answer.wait) timer = setTimeout(send, 1000 * answer.wait * (0.75 + Math.random() / 2));
}

function send() {
  clearTimeout(timer);
  timer = setTimeout(send, PATIENCE_MS);
  const sent = store.unreceived();
  if (!transmit || !shelf.isConnected()) return;
  const { token, lang } = store.read();
  const language = asked.get("lang") ?? lang ?? navigator.language.slice(0, 2);
  [latest, isAwaited, isOwed] = [Math.random(), true, false];
  transmit({ at: latest, room: asked.get("room") ?? "", token, lang: language, sent });
}

function sendSoon() {
  if (isAwaited) isOwed = true;
  else send();
}

function isPending() {
  return Object.keys(store.unreceived()).some((slot) => slot.startsWith(`${shown.code}/`));
}

function draw(html) {
  const hadFocus = app.contains(document.activeElement);
  patch(app, html);
  const heading = Object.assign(app.querySelector("h1"), { tabIndex: -1 });
  if (hadFocus && !app.contains(document.activeElement)) heading.focus();
}

function refuse(html) {
  app.querySelector(".refusal").innerHTML = html;
}

// What was typed stays in its field until it has been taken.
function clearSent() {
  for (const field of app.querySelectorAll("[data-does=add] [type=text]"))
    if (field.value === field.dataset.sent) field.value = "";
}

// The student's own taps show at once, with or without a connection.
function showOwn() {
  const receipt = app.querySelector(".receipt");
  if (!receipt) return;
  const { number, items } = store.entry(shown.slot);
  const most = app.querySelector("[data-most]")?.dataset.most;
  for (const count of app.querySelectorAll("[data-count]"))
    count.value = items.filter((item) => item === count.dataset.count).length;
  for (const button of app.querySelectorAll("button[data-does]")) {
    const { does } = button.dataset;
    if (does === "set") button.ariaPressed = items[0] === button.value;
    else button.ariaDisabled = (does === "add" ? items.length >= most : !items.length) || null;
  }
  const isRefused = app.querySelector(".refusal").textContent;
  const waiting = shelf.isConnected() && !shown.troubled ? "sending" : "offline";
  const state = isPending() ? waiting : number && !isRefused ? "received" : "";
  if (receipt.dataset.state !== state || receipt.lang !== shown.lang)
    Object.assign(receipt, { textContent: receipt.dataset[state] ?? "", lang: shown.lang });
  receipt.dataset.state = state;
}

function change(does, item) {
  const { items } = store.entry(shown.slot);
  store.contribute(shown.slot, { add: [...items, item], set: [item], undo: items.slice(0, -1) }[does]);
  refuse("");
  showOwn();
  sendSoon();
}

function remember(name, value) {
  asked.set(name, value);
  history.replaceState(history.state, "", `?${asked}`);
  sendSoon();
}

on("click", "button[data-does]", (button) => button.ariaDisabled || change(button.dataset.does, button.value));
on("submit", "form", (form, event) => {
  event.preventDefault();
  const values = [...new FormData(form).values()].map((value) => value.toWellFormed());
  for (const field of form.querySelectorAll("[type=text]")) field.dataset.sent = field.value;
  if (form.dataset.does) change(form.dataset.does, values);
  else remember("room", values[0]);
});
on("change", "[name=lang]", ({ value }) => {
  store.write((kept) => (kept.lang = value));
  remember("lang", value);
});

shelf.onConnection((isUp) => {
  showOwn();
  if (isUp) send();
});
document.addEventListener("visibilitychange", () => document.hidden || send());
addEventListener("storage", showOwn);
