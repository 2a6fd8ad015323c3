// Files in and out. A chosen file stays here under a token, and goes to Python when it asks.

import { channel } from "./channel.js";
import { element, on, token } from "./dom.js";

const chosen = new Map();

function offer(blob, name, pasted) {
  const file = { token: token(), name, size: blob.size, pasted };
  chosen.set(file.token, blob);
  channel.aside("upload.file", file);
}

on("change", "file-source [type=file]", (input) => {
  if (input.files.length) offer(input.files[0], input.files[0].name, false);
  input.value = ""; // so that the same file can be chosen again once it has been corrected
});

on("click", "file-source button", ({ parentNode }) => {
  const { value } = parentNode.querySelector("textarea");
  if (value.trim()) offer(new Blob([value]), "pasted.tsv", true);
});

// In Base64, or null if it is gone: after a reload, or because it has changed on the disk.
export function read(token) {
  if (!chosen.has(token)) return null;
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? null : (reader.result.split("base64,")[1] ?? ""));
    reader.readAsDataURL(chosen.get(token));
  });
}

export function save({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "text/csv" }));
  element("a", { href, download: name }).click();
}
