// The edit channel. Everything that a visitor does waits here, in order, until Python has
// acknowledged it. `ui/state/edits.py` is the other end.

import * as address from "./address.js";
import { Journal } from "./journal.js";

class Channel {
  transmit; // (request, the token of a file to go with it)
  canShow; // (answer) → whether the screen still has all that the answer leaves out
  onAcknowledged; // (answer, whether an item of it belongs to an edit not acknowledged before)
  onSettled; // (answer), once it includes every edit
  onChange;
  firstEdit; // (whether the tab is new here) → what must be applied before the page is shown, if anything

  #journal = new Journal(address.mark().visit);
  #entry = address.mark().entry; // the step of history that edits now belong to
  #sent = 0; // the number of the last edit that has left
  #sentFile = false;
  #place = null; // the scene on screen
  #gesture = null; // a drag, or typing, that has begun and not ended
  #interrupted = null; // the owner of a gesture that may go on, as when a new scene cut it short

  get isBusy() {
    return this.#journal.outbox.length > 0;
  }

  // Whether what Python wrote is older than what the visitor has done.
  get isBehind() {
    return this.isBusy || Boolean(this.#gesture?.isLive);
  }

  // One whole edit, which Back can undo.
  edit(name, value) {
    this.release();
    this.#entry = address.push();
    this.amend(name, value);
  }

  // An edit that adds no step to the history, such as opening a dialog.
  aside(name, value) {
    this.release();
    this.amend(name, value);
  }

  // Begin a gesture, unless `owner` has one under way. `finish` sends what is still unsent, and
  // is called before anything else can happen. A live gesture moves the charts ahead of Python.
  hold(owner, finish, isLive = false) {
    if (this.holds(owner)) return;
    const goesOn = owner === this.#interrupted;
    this.release();
    if (!goesOn) this.#entry = address.push();
    this.#gesture = { owner, finish, isLive };
    this.onChange();
  }

  // Typing is a gesture whose latest value goes at once if it `isReady`, or else when it ends.
  type(owner, name, value, isReady) {
    this.hold(owner, () => {});
    this.#gesture.finish = () => isReady || this.amend(name, value);
    if (isReady) this.amend(name, value);
  }

  // If `owner` begins the next gesture, that adds no step to the history.
  goOnWith(owner) {
    this.#interrupted = owner;
  }

  holds(owner) {
    return this.#gesture?.owner === owner;
  }

  release(owner = this.#gesture?.owner) {
    this.#interrupted = null;
    if (!this.#gesture || !this.holds(owner)) return;
    const { finish } = this.#gesture;
    this.#gesture = null;
    finish();
    this.onChange();
  }

  // Add to the current step. A value that a gesture has overtaken before it left is dropped.
  amend(name, value = null) {
    const { outbox, done } = this.#journal;
    const last = outbox.at(-1);
    const wasIdle = !last;
    const sameGesture = this.#gesture && last?.entry === this.#entry && last.name === name;
    if (sameGesture && last.number > this.#sent) outbox.pop();
    outbox.push({ number: (outbox.at(-1)?.number ?? done) + 1, entry: this.#entry, name, value });
    this.#journal.save();
    this.onChange();
    if (wasIdle) this.#send();
  }

  // After Back or Forward.
  returnTo(entry) {
    this.release();
    this.#entry = entry;
    this.amend("shell.return", address.current());
  }

  // Back then goes by the address alone.
  forgetThePast() {
    this.#journal.entries = {};
  }

  // A request under way is lost with its connection.
  reconnected() {
    if (this.isBusy) this.#send();
  }

  // Ask for the same screen again, which a live class may have changed.
  refresh() {
    if (!this.isBusy) this.#send();
  }

  receive(answer) {
    const journal = this.#journal;
    if (answer.done === null) return this.#open(answer);
    if (answer.done < journal.done || answer.quiet) return;
    if (answer.needs) return this.#send(answer.needs);
    if (this.isBusy && !answer.edited) return; // the edits have overtaken it, in a request of their own
    if (!this.canShow(answer)) return this.#send();
    const before = journal.done;
    journal.acknowledge(answer);
    this.onAcknowledged(answer, ({ number }) => number > before);
    // A gesture must land in the scene where it began, so it ends before that scene goes.
    if (!this.isBusy && answer.place !== this.#place) {
      const owner = this.#gesture?.owner ?? this.#interrupted;
      this.release();
      this.#interrupted = owner;
      if (this.isBusy) return;
    }
    if (this.isBusy) return this.#send();
    this.#settle(answer);
    if (this.#sentFile) this.#send(); // or Streamlit would keep the file as the latest request
  }

  // The answer to the bare link. After a reload the journal knows more than that.
  #open(answer) {
    const journal = this.#journal;
    if (this.#place !== null) return this.#send();
    const known = journal.entries[this.#entry];
    const first = this.firstEdit(!known && !this.isBusy);
    if (this.isBusy || (known && JSON.stringify(known) !== JSON.stringify(answer.state))) {
      const wasBusy = this.isBusy;
      this.returnTo(this.#entry);
      if (first) this.amend(...first);
      if (wasBusy) this.#send();
      return;
    }
    journal.acknowledge({ ...answer, done: journal.done, entries: { [this.#entry]: answer.state } });
    if (first) {
      journal.seen = answer.state;
      return this.amend(...first);
    }
    this.onAcknowledged(answer, () => true);
    this.#settle(answer);
  }

  #settle(answer) {
    this.#place = answer.place;
    this.#journal.seen = answer.state;
    this.#journal.entries[this.#entry] = answer.state;
    this.#journal.save();
    this.onSettled(answer);
    this.onChange();
  }

  // Only one request is under way at a time: this is called when idle, and on each answer.
  #send(needed = null) {
    const { done, state, seen, outbox, entries } = this.#journal;
    if (!state) return;
    const edits = outbox.map((edit) =>
      edit.name === "shell.return" ? { ...edit, value: entries[edit.entry] ?? edit.value } : edit,
    );
    this.#sent = outbox.at(-1)?.number ?? done;
    this.#sentFile = Boolean(needed);
    this.transmit({ done, state, seen, edits }, needed);
  }
}

export const channel = new Channel();

address.onReturn((entry) => channel.returnTo(entry));
addEventListener("pagehide", () => channel.release());
