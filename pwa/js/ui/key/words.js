// The table's words on the key.

import { sameWords } from "../../game/board.js";
import { formatCode } from "../../game/codes.js";
import { button, capital, h, icon } from "../dom.js";
import { loadStyles, styled } from "../lazy.js";

/** @import { Panel } from "./screen.js" */
/** @import { Seat } from "./seat.js" */

export { wordLabel } from "../word.js";

loadStyles("css/words.css");

/**
 * Put a link's words on the key, asking first if it already has others.
 * @type {(seat: Seat, words: string[]) => Promise<void>}
 */
export async function takeWords(seat, words) {
  if (seat.game.words && !sameWords(seat.game.words, words)) {
    const { confirmed } = await styled(import("../dialog.js"));
    const text = "This key already has other words on this phone. The link's would replace them.";
    if (!(await confirmed("Use the link's words?", text, "Replace words"))) words = seat.game.words;
  }
  // Once saved, they leave the address, or a reload would undo later edits.
  if (!seat.signal.aborted && seat.update({ words })) {
    history.replaceState(null, "", `#${formatCode(seat.key)}`);
  }
}

/** @param {Seat} seat */
export async function prepareAdvice({ canAsk }) {
  // A fault here shows itself when advice is asked for.
  if (canAsk) await import("../advisor/warm-up.js").then(({ warmUp }) => warmUp()).catch(() => {});
}

/** @param {Seat} seat */
export const askLink = ({ key, canAsk }) =>
  canAsk && h("a", { class: "ask", href: `#/advisor&game=${formatCode(key)}` }, "Ask for a clue");

/**
 * Whose words are "mine": the chosen team, else the one on turn.
 * @type {(seat: Seat, panel: Pick<Panel, "turn">) => "red" | "blue" | "agent"}
 */
const myTeam = ({ key, game }, { turn }) =>
  key.starts ? (game.team ?? turn ?? key.starts) : "agent";

/** @type {(seat: Seat, panel: Panel) => HTMLElement} */
export function myWords(seat, panel) {
  const team = myTeam(seat, panel);
  const left = (seat.game.words ?? []).filter(
    (word, cell) => word && seat.key.roles[seat.side][cell] === team && !(cell in panel.covered),
  );
  const swap = () => seat.update({ team: team === "red" ? "blue" : "red" });
  return h(
    "section",
    { class: `my-words tint-${team}`, "aria-label": "My words", tabindex: 0 },
    team !== "agent" &&
      button([icon(team), icon("swap")], swap, {
        id: "my-team",
        "aria-label": `My team: ${capital(team)}. Change team`,
      }),
    h("ul", {}, ...left.map((word) => h("li", { dir: "auto" }, word))),
  );
}
