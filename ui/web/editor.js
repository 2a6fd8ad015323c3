// The editable table: plain text fields, so that Japanese input, touch and the keyboard all work.

const PAUSE_MS = 250;

export default control((root, first, channel) => {
  let data = first;
  let timer = null;
  let composing = false;
  const head = element("div", { className: "editor-head" });
  const body = element("div");
  const add = element("button", { type: "button", name: "add" });
  root.className = "editor";
  root.append(head, body, add);

  const fields = (row) => [...row.querySelectorAll("textarea")];

  function send() {
    clearTimeout(timer);
    timer = null;
    channel.send([...body.children].map((row) => fields(row).map((field) => field.value)));
  }

  function sendSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => (composing ? sendSoon() : send()), PAUSE_MS);
  }

  function appendRow() {
    const row = element("div", { className: "editor-row" });
    const field = (name) => element("textarea", { name, rows: 1, maxLength: data.longest });
    const remove = element("button", { type: "button", name: "remove", textContent: "×" });
    remove.onclick = () => {
      (row.nextSibling?.querySelector("button") ?? add).focus();
      row.remove();
      send();
    };
    row.append(field("label"), field("text"), remove, element("small"));
    return body.appendChild(row);
  }

  add.onclick = () => {
    if (body.children.length >= data.most) return;
    fields(appendRow())[0].focus();
    send();
  };
  body.oninput = sendSoon;
  // Enter goes down a row, as in a spreadsheet, unless it is confirming Japanese input.
  body.onkeydown = (event) => {
    const { key, isComposing, keyCode, target } = event;
    if (key !== "Enter" || isComposing || keyCode === 229 || !target.matches("textarea")) return;
    event.preventDefault();
    (target.parentNode.nextSibling?.querySelector(`[name=${target.name}]`) ?? add).focus();
  };
  body.addEventListener("compositionstart", () => (composing = true));
  body.addEventListener("compositionend", () => (composing = false));
  // Whatever the visitor does next must not overtake what they have typed.
  for (const type of ["pointerdown", "focusout"]) channel.listen(document, type, () => timer && send());
  channel.onClose(() => clearTimeout(timer));

  return (latest) => {
    data = latest;
    const { words } = data;
    head.replaceChildren(element("span", {}, words.label), element("span", {}, words.text));
    add.textContent = words.add;
    if (timer || !channel.settled) return;
    while (body.children.length > data.rows.length) body.lastChild.remove();
    data.rows.forEach(({ cells, note, incomplete }, index) => {
      const row = body.children[index] ?? appendRow();
      fields(row).forEach((field, column) => {
        if (field.value !== cells[column]) field.value = cells[column];
        field.ariaLabel = `${words[field.name]} ${index + 1}`;
      });
      row.querySelector("button").ariaLabel = `${words.remove} ${index + 1}`;
      row.querySelector("small").textContent = note;
      row.classList.toggle("incomplete", incomplete);
    });
    add.disabled = data.rows.length >= data.most;
  };
});
