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
