// The Library page: searching, showing and importing. The address's #kind/id is what is on show.

import { closest, find, findAll, newest, request, toast } from "./common.js";

const form = /** @type {HTMLFormElement} */ (find("#search"));
const results = find("#results");
const detail = find("#detail");
const reports = find("#reports");
const ask = { search: newest(), show: newest() };

async function search(skip = 0) {
  const filters = /** @type {HTMLFieldSetElement} */ (find("#filters"));
  filters.disabled = filters.hidden = new FormData(form).get("kind") !== "figure";
  const query = [...new FormData(form)].filter(([, value]) => value).map(([key, value]) => [key, String(value)]);
  const reply = await ask.search(`/api/library?skip=${skip}&${new URLSearchParams(query)}`);
  if (!reply) return;
  if (!skip) results.replaceChildren();
  results.insertAdjacentHTML("beforeend", reply.rows);
  find("#total").textContent = `${reply.total.toLocaleString("en")} found`;
  find("#more").hidden = results.childElementCount >= reply.total;
  mark();
}

function mark() {
  for (const link of findAll("a", results)) link.ariaCurrent = String(link.getAttribute("href") === location.hash);
}

async function show() {
  const named = /^#(figure|map|army)\/\w+$/.exec(location.hash);
  detail.hidden ||= !named;
  mark();
  const reply = named && (await ask.show(`/api/library/${location.hash.slice(1)}`));
  if (!reply) return;
  detail.innerHTML = reply.detail;
  detail.hidden = false;
  detail.scrollTop = 0;
}

/** Shows it, and lists its kind. @param {string} path */
async function reveal(path) {
  const [tab] = findAll('[name="kind"]').filter((input) => path.startsWith(`${input.value}/`));
  if (tab) tab.checked = true;
  history.replaceState(null, "", `#${path}`);
  await Promise.all([search(), show()]);
}

/** @param {File} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name}: cannot be read`));
    reader.readAsDataURL(file);
  });
}

/** @param {File} file @param {boolean} replace @returns {Promise<string | null>} What to show. */
async function importFile(file, replace) {
  const line = Object.assign(document.createElement("div"), { textContent: `Reading ${file.name}…` });
  const largest = Number(find("#importer").dataset.largest);
  reports.append(line);
  try {
    if (file.size > largest) throw new Error(`${file.name}: larger than the limit of ${largest.toLocaleString("en")} bytes`);
    const reply = await request("/api/library/import", { name: file.name, data: await base64(file), replace });
    line.innerHTML = reply.report;
    find("[data-overwrite]", line)?.addEventListener("click", () => importAll([file], true));
    return reply.first;
  } catch (error) {
    Object.assign(line, { className: "warning", textContent: /** @type {Error} */ (error).message });
    return null;
  }
}

/** @param {File[]} files */
async function importAll(files, replace = false) {
  reports.replaceChildren();
  let first = null;
  for (const file of files) first = (await importFile(file, replace)) ?? first;
  // On a phone the details would cover the report.
  const fits = matchMedia("(min-width: 821px)").matches;
  if (first) form.reset();
  await reveal(first && !fits ? `${first.split("/")[0]}/` : (first ?? "")).catch(toast);
}

/** @param {DataTransfer | null} transfer */
function importFrom(transfer) {
  const text = transfer?.getData("text/plain");
  if (transfer?.files.length) importAll([...transfer.files]);
  else if (text?.trim()) importAll([new File([`\ufeff${text}`], "Pasted text")]);
}

form.addEventListener("input", () => search().catch(toast));
form.addEventListener("submit", (event) => event.preventDefault());
find("#more").addEventListener("click", () => search(results.childElementCount).catch(toast));
addEventListener("hashchange", () => show().catch(toast));

detail.addEventListener("click", async (event) => {
  const { remove, question } = closest(event, "[data-remove]")?.dataset ?? {};
  if (!remove || !confirm(question)) return;
  const reply = await request(`/api/library/${remove}/remove`, {}).catch(toast);
  if (reply) await reveal(reply.remains ? remove : "").catch(toast);
});

detail.addEventListener("change", () => {
  const [select] = findAll("[data-copy]", detail);
  if (select?.value) location.href = `/library/edit?id=${select.value}&copy=${select.dataset.copy}`;
});

const [chooser] = findAll("#files");
chooser.addEventListener("change", () => {
  importAll([...(chooser.files ?? [])]);
  chooser.value = "";
});

document.addEventListener("paste", (event) => {
  if (closest(event, "#search input[placeholder]")) return;
  event.preventDefault();
  importFrom(event.clipboardData);
});

document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  importFrom(event.dataTransfer);
});

reveal(location.hash.slice(1)).catch(toast);
