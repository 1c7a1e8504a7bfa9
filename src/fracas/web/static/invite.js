// Copying an invitation.

import { findAll, toast } from "./common.js";

for (const button of findAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    const [input] = findAll("input", button.parentElement ?? document);
    input.select();
    // A page that is served without TLS to another machine has no clipboard.
    await navigator.clipboard?.writeText(input.value);
    toast(navigator.clipboard ? "Copied." : "The link is selected, for you to copy.");
  });
}
