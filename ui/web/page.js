// What the page as a whole needs: its language, and the keys that a clicker sends.

// A closed drop-down list keeps the focus after a choice, and must not swallow the clicker.
const TYPED_IN = `textarea, [contenteditable],
  input:not([type=range], [type=checkbox], [type=radio], [role=combobox][aria-expanded=false])`;

export default control((root, first, channel) => {
  let present = false;
  channel.listen(document, "keydown", (event) => {
    const direction = { PageDown: "next", PageUp: "back" }[event.key];
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!present || !direction || modified || event.target.matches(TYPED_IN)) return;
    if (document.querySelector("[role=dialog]")) return;
    event.preventDefault();
    event.stopPropagation();
    document.querySelector(`.st-key-${direction} :is(a, button)`)?.click();
  });
  return (data) => {
    document.documentElement.lang = data.language;
    // Dialogs open outside the app's root, and need its light or dark scheme too.
    document.body.style.colorScheme = getComputedStyle(document.querySelector(".stApp")).colorScheme;
    present = data.present;
  };
});
