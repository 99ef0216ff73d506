// The advisor's screen. For a game it opens on the clues; for any other board it asks for the
// words, then the colours.

import { sameWords } from "../../game/board.js";
import { formatCode, parseCode } from "../../game/codes.js";
import { InputError } from "../../game/errors.js";
import { t } from "../../game/messages.js";
import { settleAt } from "../../platform/navigation.js";
import { changeAdvisor, loadSketch, uncoloured } from "../../state/advisor.js";
import { loadGame } from "../../state/games.js";
import { changeSeat, loadSeat } from "../../state/seats.js";
import { isDurable, onChange } from "../../state/storage.js";
import { fill, h } from "../../widgets/dom.js";
import { segments } from "../../widgets/forms.js";
import { page } from "../../widgets/page.js";
import { keepSecret } from "../../widgets/secret.js";
import { goLive } from "../common/live.js";
import { cluesStep } from "./clues.js";
import { coloursStep } from "./colours.js";
import { gameTable, sketchTable } from "./tables.js";
import { wordsStep } from "./words.js";

/** @type {import("../../main.js").Screen} */
export function advisorScreen({ words, extras }, signal, { isShown }) {
  const code = extras.get("game");
  const { element, hideButton } = code ? forGame(code, signal, isShown) : forSketch(words, signal);
  const back = code ? formatCode(parseCode(code)) : "";
  return page({ title: t("Clue advisor"), back, wide: true, action: hideButton }, element);
}

/** @type {(code: string, signal: AbortSignal, startsShown?: boolean) => ReturnType<typeof keepSecret>} */
function forGame(code, signal, startsShown) {
  const key = parseCode(code);
  const id = formatCode(key);
  if (!loadGame(id).words) throw new InputError(t("Add the table's words to this key first."));
  if (!key.starts && !loadSeat(id).side) throw new InputError(t("Take a side of this key first."));
  const live = h("div", { class: "live" });
  goLive(id, live, signal);
  const content = h("div", { class: "advisor" }, ...cluesStep(gameTable(id, key), signal, live));
  const onShow = () => changeSeat(id, { hasSeen: true, side: loadSeat(id).side });
  return keepSecret(content, { isSecret: () => true, startsShown, onShow, signal });
}

/** @type {(words: string[] | null, signal: AbortSignal) => ReturnType<typeof keepSecret>} */
function forSketch(words, signal) {
  if (words && !sameWords(words, loadSketch().words)) {
    changeAdvisor({ ...uncoloured(words), step: "colours", trial: "" });
  }
  if (words && isDurable()) settleAt("/advisor");
  const content = h("div", { class: "advisor" });
  const names = { words: t("Words"), colours: t("Colours"), clues: t("Clues") };
  let [shown, visit] = ["", new AbortController()];

  function draw() {
    const { step } = loadSketch();
    if (step === shown) return;
    visit.abort();
    [shown, visit] = [step, new AbortController()];
    const parts =
      step === "clues"
        ? cluesStep(sketchTable, visit.signal)
        : (step === "words" ? wordsStep : coloursStep)(visit.signal);
    const steps = segments(t("Step"), names, step, (step) => changeAdvisor({ step }), false);
    steps.className = "steps";
    fill(content, steps, ...parts);
    scrollTo(0, 0);
  }

  function isSecret() {
    const { step, colours } = loadSketch();
    return step !== "words" && colours.some((colour) => colour !== "civilian");
  }

  onChange(draw, signal);
  signal.addEventListener("abort", () => visit.abort());
  draw();
  return keepSecret(content, { isSecret, signal });
}
