// What Streamlit runs for both of its components. The rest is loaded from where it serves us.

export default async function ({ name, data, parentElement, setStateValue }) {
  const root = new URL("../../", document.querySelector("script[src*='static/js/']").src);
  // All at once, or each import would wait for a round trip of the one before.
  const isFirst = name === "inlet" && !document.querySelector(`link[href$="${data.main}"]`);
  for (const path of isFirst ? data.modules : []) {
    const href = new URL(path, root);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const main = await import(new URL(data.main, root));
  if (name === "inlet") main.connect({ root, setup: data, setStateValue });
  else main.receive(data.answer, parentElement, data.at);
}
