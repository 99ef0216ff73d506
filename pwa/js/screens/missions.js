// Duet's campaign.

import { t } from "../game/messages.js";
import { missionSettings, missions } from "../game/missions.js";
import { go } from "../platform/navigation.js";
import { completedMissions } from "../state/campaign.js";
import { openMenu } from "../widgets/dialog.js";
import { button, h } from "../widgets/dom.js";
import { page } from "../widgets/page.js";
import { newTableGame } from "./common/dealing.js";
import { newKey } from "./common/new-key.js";

/** @import { Mission } from "../game/missions.js" */

/** @type {import("../main.js").Screen} */
export function missionsScreen(_, signal) {
  const completed = completedMissions();
  const next = missions().find(({ id }) => !completed.has(id))?.id;

  /** @param {Mission} mission */
  function file(mission) {
    const { id, title, turns, mistakes } = mission;
    const settings = missionSettings(mission);
    const start = () =>
      openMenu(title, [
        [t("With cards"), () => newKey("duet", "", settings)],
        [
          t("On this screen"),
          async () => (await newTableGame({ variant: "duet", settings }, signal)) && go("/table"),
        ],
      ]);
    const label = [
      h("b", {}, title),
      h("span", { class: "hint" }, t("Turns: {turns} · Mistakes: {mistakes}", { turns, mistakes })),
      completed.has(id) && h("span", { class: "stamp" }, t("Done")),
    ];
    return h(
      "li",
      {},
      button(label, start, { class: "card mission", "aria-current": id === next && "step" }),
    );
  }

  return page(
    { title: t("Duet missions") },
    h(
      "p",
      {},
      t(
        "Find all 15 agents within the turns. Once your mistakes are used up, a civilian costs two turns.",
      ),
    ),
    h("ol", { class: "tiles missions" }, ...missions().map(file)),
  );
}
