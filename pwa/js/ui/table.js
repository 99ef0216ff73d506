// The words on a TV, projector or tablet. No key ever reaches this screen.

import { sameWords } from "../game/board.js";
import { coordinate } from "../game/keys.js";
import { isBoard, wordsFragment } from "../game/links.js";
import { dealNext } from "./board/lists.js";
import { confirmed, openMenu } from "./dialog.js";
import { button, capital, h, icon, iconButton } from "./dom.js";
import { createGrid } from "./grid.js";
import { loadStyles } from "./lazy.js";
import { bar } from "./page.js";
import { listOf, oneOf, remembered } from "./remembered.js";
import { shareWords } from "./share.js";
import { swatch } from "./swatch.js";
import { stayAwake } from "./wake-lock.js";
import { wordLabel } from "./word.js";

/** @import { Role } from "../game/keys.js" */

/** @type {Role[]} */
const COVERS = ["red", "blue", "civilian", "assassin", "agent"];

loadStyles("css/words.css", "css/board.css");

/** @type {import("../main.js").Screen} */
export async function screen(link, signal) {
  const { state, save, reload } = remembered(
    "table",
    /** @type {{ words: string[], covers: (Role | null)[] }} */ ({ words: [], covers: [] }),
    { words: isBoard, covers: listOf(oneOf(null, ...COVERS)) },
  );
  const grid = createGrid("The table", chooseCover);

  /** @type {(words: string[], covers?: (Role | null)[]) => void} */
  function layOut(words, covers = []) {
    if (signal.aborted) return;
    save({ words, covers });
    history.replaceState(null, "", `#${wordsFragment("table", words)}`);
    draw();
  }

  function draw() {
    const cards = state.words.map((word, cell) => ({
      name: [coordinate(cell), word, state.covers[cell]].filter(Boolean).join(", "),
      word: wordLabel(word),
      role: state.covers[cell],
      corner: coordinate(cell),
    }));
    grid.show(cards);
  }

  /** @param {number} cell */
  function chooseCover(cell) {
    /** @param {Role | null} role */
    const cover = (role) => () => {
      save({
        covers: state.words.map((_, at) => (at === cell ? role : (state.covers[at] ?? null))),
      });
      draw();
    };
    /** @type {(role: Role) => [(Node | string)[], () => void]} */
    const choice = (role) => [
      [swatch(role), role === "agent" ? "Agent (Duet)" : capital(role)],
      cover(role),
    ];
    openMenu(state.words[cell] || coordinate(cell), [
      ...COVERS.map(choice),
      state.covers[cell] && ["Uncover", cover(null)],
    ]);
  }

  /** @param {string} question */
  async function mayReplace(question) {
    const text = "New words take the place of this screen's board and its covers.";
    return !state.covers.some(Boolean) || confirmed(question, text, "New board");
  }

  async function nextGame() {
    if (await mayReplace("Next game?")) dealNext(state.words, layOut);
  }

  function share() {
    const text = "One spymaster scans this, draws a key, and shares that key with the other.";
    return shareWords("Words for the spymasters", text, wordsFragment("board", state.words));
  }

  const offered = link.words && !sameWords(link.words, state.words) && link.words;
  if (offered && (await mayReplace("Replace the game in progress?"))) layOut(offered);
  else if (state.words.length > 0) layOut(state.words, state.covers);
  else location.replace("#/board");
  const follow = () => {
    reload();
    draw();
  };
  addEventListener("storage", follow, { signal });
  stayAwake(signal);
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "main",
    { class: "table" },
    bar(
      h("span", {}, "Table"),
      "/board",
      button([icon("qr"), "Spymasters"], share, { class: "quiet" }),
      button("Next game", nextGame, { class: "quiet" }),
      document.fullscreenEnabled && iconButton("scan", "Full screen", fullScreen),
    ),
    h("div", { class: "board" }, grid.element),
  );
}
