// The buttons of the home and end screens.

import { closest, request, toast } from "./common.js";

document.addEventListener("click", async (event) => {
  const button = closest(event, "[data-start], [data-post]");
  if (!(button instanceof HTMLButtonElement)) return;
  const { start, post, confirm: question } = button.dataset;
  if (question && !confirm(question)) return;
  button.disabled = true;
  try {
    const { id } = await request(post ?? "/api/games", start ? { scenario: start } : {});
    location.href = id ? `/games/${id}` : "/";
  } catch (error) {
    toast(error);
  }
  button.disabled = false;
});

document.querySelector("#upload")?.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.files?.length)) return;
  await request("/api/saves", target.files[0]).then(({ id }) => (location.href = `/games/${id}`), toast);
  target.value = "";
});
