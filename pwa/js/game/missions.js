// Duet's campaign: our own missions, from gentle to very hard. Their ids are stored with progress.

import { t } from "./messages.js";

/** @import { Settings } from "./events.js" */
/** @import { Position } from "./log.js" */

/** @typedef {{ id: string, title: string, turns: number, mistakes: number }} Mission */

/** @returns {Mission[]} */
export const missions = () => [
  { id: "first-contact", title: t("First contact"), turns: 11, mistakes: 11 },
  { id: "dead-drop", title: t("The dead drop"), turns: 9, mistakes: 9 },
  { id: "embassy-ball", title: t("The embassy ball"), turns: 10, mistakes: 4 },
  { id: "night-train", title: t("The night train"), turns: 8, mistakes: 8 },
  { id: "glass-house", title: t("The glass house"), turns: 11, mistakes: 1 },
  { id: "border", title: t("The border at dawn"), turns: 8, mistakes: 3 },
  { id: "last-ferry", title: t("The last ferry"), turns: 7, mistakes: 5 },
  { id: "mole", title: t("The mole"), turns: 7, mistakes: 1 },
];

/** @type {(mission: Mission) => Partial<Settings>} */
export const missionSettings = ({ id, turns, mistakes }) => ({ mission: id, turns, mistakes });

/** @param {Position} game */
export const missionOf = ({ settings }) => missions().find(({ id }) => id === settings.mission);

/**
 * The mission to play after this game: the next if it was won, and else the same again.
 * @type {(game: Position) => Mission | undefined}
 */
export function missionAfter({ settings, play }) {
  const at = missions().findIndex(({ id }) => id === settings.mission);
  return at < 0 ? undefined : missions()[at + Number(play.outcome?.winner === "both")];
}
