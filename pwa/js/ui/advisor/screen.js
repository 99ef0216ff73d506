// The advisor's one screen: words, then colours, then clues.

import { parseCode } from "../../game/codes.js";
import { InputError } from "../../game/errors.js";
import { isTracked } from "../../game/events.js";
import { fold } from "../../game/turns.js";
import { fill, h } from "../dom.js";
import { segments } from "../forms.js";
import { loadGame } from "../games.js";
import { page } from "../page.js";
import { cluesStep } from "./clues.js";
import { coloursStep } from "./colours.js";
import { pocket } from "./pocket.js";
import { positionOf } from "./position.js";
import { freshTable, openState, SIZE } from "./state.js";
import { veil } from "./veil.js";
import { wordsStep } from "./words.js";

/** @import { Link } from "../../game/links.js" */
/** @import { State } from "./state.js" */

const STEPS = { words: "Words", colours: "Colours", clues: "Clues" };

/** @type {import("../../main.js").Screen} */
export function screen(link, signal) {
  const store = openState();
  const { state, save } = store;
  const given = tableIn(link);
  if (given?.words && given.words.length !== SIZE) {
    throw new InputError(`The advisor needs a board of ${SIZE} words.`);
  }
  // Once saved, the link's table leaves the address, or a reload would undo later edits.
  if (given && save({ ...freshTable(), ...given })) history.replaceState(null, "", "#/advisor");
  const content = h("div", { class: "advisor" });

  function open(step = state.step) {
    save({ step });
    const build = { words: wordsStep, colours: coloursStep, clues: cluesStep }[step];
    fill(content, segments("Step", STEPS, step, open, false), ...build(store, open));
    scrollTo(0, 0);
  }

  open();
  const isSecret = () => state.step !== "words" && state.colours.some((c) => c !== "civilian");
  const { element, hideButton } = veil(content, { isSecret, startsShown: given !== null, signal });
  const frame = { title: "Clue advisor", back: state.game, wide: true, action: hideButton };
  return page(
    frame,
    element,
    pocket(() => open()),
  );
}

/** @type {(link: Link) => Partial<State> | null} */
function tableIn({ words, extras }) {
  const code = extras.get("game");
  if (!code) return words && { words, step: "colours" };
  const key = parseCode(code);
  const game = loadGame(key);
  if (!game.words) throw new InputError("That game has no words on this phone yet.");
  const play = fold(key, game.events);
  const onTurn = isTracked(game.events) ? play.giver : null;
  const giver = key.starts ? (onTurn ?? game.team ?? key.starts) : (game.side ?? "a");
  return { ...positionOf(key, game, play, giver), rules: game.rules, game: code, step: "clues" };
}
