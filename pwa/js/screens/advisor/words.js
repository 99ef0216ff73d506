// The first step for a board that is no game of this phone's: its words.

import { variantOfSize } from "../../game/keys.js";
import { t } from "../../game/messages.js";
import { carriedOver } from "../../game/outlook.js";
import { vocabulary } from "../../platform/advisor.js";
import { go } from "../../platform/navigation.js";
import { changeAdvisor, loadSketch, uncoloured } from "../../state/advisor.js";
import { seatsTaken } from "../../state/evening.js";
import { loadGame } from "../../state/games.js";
import { button, h } from "../../widgets/dom.js";
import { createEditor } from "../../widgets/word-editor.js";
import { usualLexicon } from "../common/keeping.js";
import { wordSources } from "../common/word-sources.js";

/** @param {AbortSignal} signal */
export function wordsStep(signal) {
  // Every edit is compared with the board as the step found it, so Undo brings the colours back.
  const before = loadSketch();
  const sources = wordSources(variantOfSize(before.words.length) ?? "classic");
  const editor = createEditor({
    ...sources,
    vocabulary: vocabulary(usualLexicon()).catch(() => sources.vocabulary),
    draft: before,
    columns: before.columns,
    signal,
    onChange({ words, doubtful }) {
      const kept = carriedOver(before, words);
      const same = kept && { ...kept, used: before.used, team: before.team };
      changeAdvisor({ ...uncoloured(words), ...same, doubtful });
    },
  });
  const last = seatsTaken().find(({ seat }) => seat.isSpymaster);
  const game = last && loadGame(last.id);
  const controls = h(
    "div",
    { class: "stack" },
    button(t("Next: colours"), () => changeAdvisor({ step: "colours" }), { class: "primary" }),
    game?.words &&
      !game.play.outcome &&
      button(t("Use my last key"), () => go(`/advisor&game=${game.id}`)),
  );
  return [editor, controls];
}
