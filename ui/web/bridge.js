// What Streamlit runs for both of its components. The rest is loaded from where it serves us.

export default async function ({ name, data, parentElement, setStateValue }) {
  const root = new URL("../../", document.querySelector("script[src*='static/js/']").src);
  const main = await import(new URL(data.main, root));
  if (name === "inlet") main.connect({ root, setup: data, parentElement, setStateValue });
  else main.receive(data.answer, parentElement);
}
