// Steps through the games in a report. It is written into the page, and knows no rules.

if (document.getElementById("replay")) {
  /** @typedef {{round: number, lines: string[][], changes: [string, string, any][]}} Step */
  /** @typedef {{tokens: Record<string, string>, health: Record<string, number>, steps: Step[]}} Game */

  const STEP_MILLISECONDS = 700;
  const STEPS_TOLD = 6;
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("replay"));
  /** @param {string} selector @returns {any} */
  const part = (selector) => dialog.querySelector(selector);
  /** @type {Record<string, Game>} */
  const games = JSON.parse(document.getElementById("replays")?.textContent ?? "");
  const slider = part("input");
  /** @type {Map<string, SVGElement>} */
  const tokens = new Map();
  /** @type {Game} */
  let game;
  let shownGround = "";
  let timer = 0;

  /** @param {string} name @param {Record<string, string>} attributes */
  const shape = (name, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  };

  /** How things stand after a step, with marks for that step alone. @param {number} last */
  const positionAfter = (last) => {
    const [pieces, items, health] = [new Map(), new Map(), new Map(Object.entries(game.health))];
    const marks = [];
    let ground = "";
    for (const [index, step] of game.steps.slice(0, last + 1).entries()) {
      for (const [what, id, value] of step.changes) {
        if (what === "piece") pieces.set(id, value);
        else if (what === "item") items.set(id, value);
        else if (what === "health") health.set(id, health.get(id) + value);
        else if (what === "ground") ground = value;
        else if (index === last && what === "trail") marks.push(shape("path", { class: "trail", d: value }));
        else if (index === last && pieces.get(id) && pieces.get(value)) {
          marks.push(shape("path", { class: "last-shot", d: `M${pieces.get(id)}L${pieces.get(value)}` }));
        }
      }
    }
    return { pieces, items, health, ground, marks };
  };

  /** @param {number} last */
  const tell = (last) => {
    const told = game.steps.slice(Math.max(0, last - STEPS_TOLD), last + 1);
    const lines = told.flatMap((step) =>
      step.lines.map(([textContent, style]) => {
        const className = step === game.steps[last] ? style : `${style} past`;
        return Object.assign(document.createElement("li"), { textContent, className });
      }),
    );
    part(".story").replaceChildren(...lines);
    part(".story").scrollTop = part(".story").scrollHeight;
    part("output").textContent = last ? `Round ${game.steps[last].round}` : "Set-up";
  };

  /** @param {number} step */
  const show = (step) => {
    slider.value = step;
    const { pieces, items, health, ground, marks } = positionAfter(Number(slider.value));
    if (ground !== shownGround) part(".ground").outerHTML = shownGround = ground;
    for (const [id, token] of tokens) {
      const at = pieces.get(id);
      token.style.display = at ? "" : "none";
      if (at) token.style.translate = `${at[0]}px ${at[1]}px`;
      token.querySelector(".health")?.setAttribute("width", String((24 * (health.get(id) ?? 0)) / game.health[id]));
    }
    const lying = [...items.values()].filter(Boolean);
    part(".items").replaceChildren(...lying.map((at) => shape("path", { class: "item", d: `M${at}m0-7l7 7-7 7-7-7z` })));
    part(".marks").replaceChildren(...marks);
    tell(Number(slider.value));
  };

  /** @param {boolean} on */
  const play = (on) => {
    clearInterval(timer);
    timer = 0;
    part("[data-play]").textContent = on ? "Pause" : "Play";
    if (!on) return;
    if (slider.value === slider.max) show(0);
    timer = setInterval(() => {
      show(Number(slider.value) + 1);
      if (slider.value === slider.max) play(false);
    }, STEP_MILLISECONDS);
  };

  /** @param {HTMLElement} button */
  const open = (button) => {
    game = games[button.dataset.replay ?? ""];
    tokens.clear();
    for (const [id, markup] of Object.entries(game.tokens)) {
      tokens.set(id, Object.assign(shape("g", { class: "piece", "data-piece": id }), { innerHTML: markup }));
    }
    part(".pieces").replaceChildren(...tokens.values());
    part("#replay-title").textContent = button.dataset.title;
    slider.max = game.steps.length - 1;
    dialog.showModal();
    show(0);
  };

  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button?.dataset.replay) open(button);
    else if (button?.dataset.play !== undefined) play(!timer);
    else if (button?.dataset.step) {
      play(false);
      show(Number(slider.value) + Number(button.dataset.step));
    }
  });
  slider.addEventListener("input", () => show(Number(slider.value)));
  dialog.addEventListener("close", () => play(false));
}
