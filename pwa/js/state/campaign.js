// Which of Duet's missions have been completed on this device.

import { seatsTaken } from "./evening.js";
import { loadGame } from "./games.js";
import { isText, listOf, record } from "./records.js";

// A game's own log says that its mission was won. This keeps that fact when the game is forgotten.
const kept = record(
  "campaign",
  { completed: /** @type {string[]} */ ([]) },
  { completed: listOf(isText) },
);

export function completedMissions() {
  const won = seatsTaken()
    .map(({ id }) => loadGame(id))
    .filter(({ play, settings }) => play.outcome?.winner === "both" && settings.mission);
  return new Set([...kept.get().completed, ...won.map(({ settings }) => settings.mission)]);
}

export const keepProgress = () => kept.set({ completed: [...completedMissions()] });
