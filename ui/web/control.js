// What every control shares: mounting once, and an orderly conversation with Python.

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// `build(root, data, channel)` runs once, and returns `update(data)` for each answer from Python.
function control(build) {
  const mounted = new WeakMap();
  return ({ parentElement, data, setStateValue }) => {
    if (!mounted.has(parentElement)) {
      const channel = new Channel();
      const update = build(parentElement.appendChild(element("div")), data, channel);
      mounted.set(parentElement, { channel, update });
    }
    const { channel, update } = mounted.get(parentElement);
    channel.receive(data.token, setStateValue);
    update(data);
    return () => {
      channel.close();
      mounted.delete(parentElement);
    };
  };
}

class Channel {
  #awaited = null;
  #setState;
  #heldLink;
  #closing = new AbortController();

  constructor() {
    // Streamlit drops an edit that is still queued when the page changes, so the link waits.
    this.listen(document, "click", (event) => {
      const link = event.target.closest?.("a[data-testid=stPageLink-NavLink]");
      if (!link || this.settled || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.#heldLink = link;
    });
  }

  // False while Python's answers are older than the visitor's latest edit.
  get settled() {
    return this.#awaited === null;
  }

  send(value) {
    this.#awaited = Math.random().toString(36);
    this.#setState("edit", { token: this.#awaited, value });
  }

  receive(token, setState) {
    this.#setState = setState;
    if (token !== this.#awaited) return;
    this.#awaited = null;
    const link = this.#heldLink;
    this.#heldLink = null;
    if (link) setTimeout(() => link.click());
  }

  listen(target, type, handler) {
    target.addEventListener(type, handler, { capture: true, signal: this.#closing.signal });
  }

  onClose(handler) {
    this.#closing.signal.addEventListener("abort", handler);
  }

  close() {
    this.#closing.abort();
  }
}
