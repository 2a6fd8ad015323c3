// Joins the edit channel, the browser's history and the screen. Everything else registers itself.

import * as address from "./address.js";
import * as bookmark from "./bookmark.js";
import { channel } from "./channel.js";
import * as files from "./files.js";
import * as hosting from "./hosting.js";
import * as libraries from "./libraries.js";
import * as picture from "./picture.js";
import * as player from "./player.js";
import * as screen from "./screen.js";
import * as shelf from "./shelf.js";
import * as worksheet from "./worksheet.js";
import "./chart.js";
import "./controls.js";
import "./editor.js";
import "./formula.js";
import "./gestures.js";
import "./overlays.js";
import "./slider.js";

let markConnected;
const connected = new Promise((resolve) => (markConnected = resolve));

export function connect({ root, setup, setStateValue }) {
  address.setRoot(root);
  libraries.load(root, setup);
  picture.setTypeface(new URL(setup.typeface, root));
  screen.prepare(setup);
  channel.transmit = async (request, needed) => {
    const file = needed ? { token: needed, data: await files.read(needed) } : null;
    setStateValue("request", { ...request, ...hosting.credentials(request), file, root: root.href, held: screen.held() });
  };
  markConnected();
}

// Streamlit may run the two components in either order.
export async function receive(answer, parentElement) {
  await connected;
  shelf.attach(parentElement);
  channel.receive(answer);
  hosting.listen();
}

let cue = null;

channel.canShow = screen.canShow;
channel.onAcknowledged = (answer, isNew) => {
  cue = isNew({ number: answer.done }) ? answer.cue : null;
  for (const file of answer.files.filter(isNew)) files.save(file);
  screen.note(answer.notices.filter(isNew));
};
channel.onSettled = (answer) => {
  address.show(answer);
  screen.draw(answer);
  if (!address.isBare) bookmark.update(answer);
  files.update(answer);
  hosting.update(answer);
  worksheet.update(answer);
  picture.update();
  if (cue === "play" && !channel.isBehind) player.start();
};
channel.onChange = () => screen.showProgress(channel.isBusy, channel.isBehind);

shelf.onConnection((isUp) => isUp && connected.then(() => channel.reconnected()));
