// Files in and out. A chosen file stays here under a token, and goes to Python when it asks.

import * as address from "./address.js";
import { channel } from "./channel.js";
import { element, on, token } from "./dom.js";
import * as vault from "./vault.js";

const FROM_A_LINK = "link-"; // someone else's data, which must not displace the visitor's own
const TYPES = { csv: "text/csv", txt: "text/plain" };
const chosen = new Map();
let lastInUse;

function offer(blob, name, pasted = false, prefix = "") {
  const file = { token: prefix + token(), name, size: blob.size, pasted };
  chosen.set(file.token, blob);
  return ["upload.file", file];
}

on("change", "file-source [type=file]", (input) => {
  if (input.files.length) channel.aside(...offer(input.files[0], input.files[0].name));
  input.value = ""; // so that the same file can be chosen again once it has been corrected
});

on("click", "file-source button", ({ parentNode }) => {
  const { value } = parentNode.querySelector("textarea");
  if (value.trim()) channel.aside(...offer(new Blob([value]), "pasted.tsv", true));
});

on("click", "#open-upload, .resume", () => vault.recipes() && channel.aside("upload.kept", vault.recipes()));

on("click", "[data-edit='upload.forget']", () => {
  chosen.clear();
  vault.forget();
  channel.forgetThePast();
});

// A link's data are the file that Share offers, but for its first words (`core/parcel.py`).
function fromTheLink() {
  const packed = address.takeSecret("data");
  return packed && offer(new Blob(["Mottomo data ", packed]), "mottomo-screen.txt", false, FROM_A_LINK);
}

channel.firstEdit = (isNew) => {
  const wantsOwn = isNew && new URLSearchParams(location.search).get("data") === "own";
  return fromTheLink() ?? (wantsOwn && vault.recipes() ? ["upload.resume", vault.recipes()] : null);
};

addEventListener("hashchange", () => {
  const edit = fromTheLink();
  if (edit) channel.aside(...edit);
});

export function update({ state }) {
  const own = Object.entries(state.uploads).filter(([, { token }]) => !token.startsWith(FROM_A_LINK));
  if (own.length && JSON.stringify(own) !== lastInUse) vault.keepRecipes(Object.fromEntries(own));
  lastInUse = JSON.stringify(own);
}

// In Base64, or null if it is gone. It is kept only now, when Python has accepted its size.
export async function read(token) {
  const kept = await vault.find(token);
  const bytes = kept ?? (await chosen.get(token)?.arrayBuffer().catch(() => null));
  if (!bytes) return null;
  if (!kept) await vault.keep(token, bytes);
  return (await asAddress(new Blob([bytes]))).split("base64,")[1] ?? "";
}

export function asAddress(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}

export function save({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  // A browser may add its own ending to a name that does not suit the type.
  download(new Blob([bytes], { type: TYPES[name.split(".").at(-1)] ?? "application/octet-stream" }), name);
}

export function download(blob, name) {
  element("a", { href: URL.createObjectURL(blob), download: name }).click();
}
