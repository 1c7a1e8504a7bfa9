// The dial editor. The server reads what is typed, and sends back the card.

import { find, newest, request } from "./common.js";

const form = /** @type {HTMLFormElement} */ (find("#editor"));
const fault = find("#fault");
const ask = newest();
let isSaved = true;

function typed() {
  const data = new FormData(form);
  return { ...Object.fromEntries(data), symbols: data.getAll("symbols"), throws: data.getAll("throws") };
}

/** A half-typed line is no mistake yet. @param {Error | null} error @param {string} look */
function showFault(error, look = "aside") {
  Object.assign(fault, { hidden: !error, textContent: error?.message ?? "", className: look });
}

async function preview() {
  const reply = await ask("/api/library/preview", typed()).catch(showFault);
  if (!reply) return;
  find("#card").innerHTML = reply.card;
  showFault(null);
}

form.addEventListener("input", () => {
  isSaved = false;
  preview();
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const reply = await request("/api/library/save", typed()).catch((error) => showFault(error, "warning"));
  if (!reply) return;
  isSaved = true;
  location.href = `/library#figure/${reply.id}`;
});

addEventListener("beforeunload", (event) => isSaved || event.preventDefault());

preview();
