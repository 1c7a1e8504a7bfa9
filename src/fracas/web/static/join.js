// Swaps the token of a link for a cookie, and leaves it out of the address bar.

import { find, request } from "./common.js";

function join() {
  request("/api/join", { token: location.hash.slice(1) }).then(
    ({ page }) => location.replace(page),
    (error) => (find("#joining").textContent = error.message),
  );
}

addEventListener("hashchange", join);
join();
