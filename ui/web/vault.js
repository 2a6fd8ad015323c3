// A visitor's files, and their choices about them, kept in this browser until they are forgotten.
// Where it allows no storage, they last until a reload.

import { withStorage } from "./dom.js";

const RECIPES = "mottomo-data-1"; // by shape: the upload last put to use
const SPARE_MS = 24 * 60 * 60 * 1000; // for any other file, which a tab may still be showing

async function transact(mode, use) {
  try {
    const opening = indexedDB.open("mottomo");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    const transaction = opening.result.transaction("files", mode);
    const request = use(transaction.objectStore("files"));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    opening.result.close();
    return request.result;
  } catch {
    return undefined;
  }
}

export function recipes() {
  let kept = null;
  withStorage("localStorage", (storage) => (kept = JSON.parse(storage.getItem(RECIPES))));
  return kept;
}

export function keepRecipes(more) {
  withStorage("localStorage", (storage) => storage.setItem(RECIPES, JSON.stringify({ ...recipes(), ...more })));
}

// As bytes, because Safari's private windows store no Blob.
export function keep(token, bytes) {
  return transact("readwrite", (files) => {
    const wanted = Object.values(recipes() ?? {}).map((recipe) => recipe.token);
    files.openCursor().onsuccess = ({ target: { result: cursor } }) => {
      if (cursor && !wanted.includes(cursor.key) && Date.now() - cursor.value.at > SPARE_MS) cursor.delete();
      cursor?.continue();
    };
    return files.put({ bytes, at: Date.now() }, token);
  });
}

export async function find(token) {
  return (await transact("readonly", (files) => files.get(token)))?.bytes;
}

export function forget() {
  withStorage("localStorage", (storage) => storage.removeItem(RECIPES));
  return transact("readwrite", (files) => files.clear());
}
