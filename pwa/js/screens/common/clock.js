// The turn timer, which shows whether or not the key is covered.

import { t } from "../../game/messages.js";
import { secondsLeft, startTimer, togglePause } from "../../game/timer.js";
import { chime, unlockSound } from "../../platform/alerts.js";
import { act, loadGame, timeIn } from "../../state/games.js";
import { onChange } from "../../state/storage.js";
import { button, h } from "../../widgets/dom.js";
import { toast } from "../../widgets/messages.js";

const TICK_MS = 250;
const FLASH_MS = 2000;

/** @type {(id: string, slot: HTMLElement, signal: AbortSignal) => void} */
export function runClock(id, slot, signal) {
  let game = loadGame(id);
  const face = button([], tapped, { class: "quiet", disabled: game.room?.place === "guesser" });
  // Time may have run out while another screen was open.
  let wasRunning = true;

  function tapped() {
    act(id, (now) => {
      const [{ timer }, time] = [now, timeIn(now)];
      if (!timer) return [];
      const isUp = secondsLeft(timer, time) === 0;
      return [
        { type: "timer", timer: isUp ? startTimer(timer.seconds, time) : togglePause(timer, time) },
      ];
    });
  }

  function tick() {
    const timer = game.play.outcome ? null : game.timer;
    const left = timer && secondsLeft(timer, timeIn(game));
    slot.hidden = left === null;
    if (left === 0 && wasRunning) ring();
    wasRunning = Boolean(left);
    if (left === null) return;
    const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
    const state = left === 0 ? "up" : timer?.pausedAt === null ? "running" : "paused";
    const action = {
      up: t("Restart the timer"),
      running: t("Pause the timer"),
      paused: t("Start the timer"),
    }[state];
    face.textContent = time;
    face.dataset.state = state;
    face.setAttribute("aria-label", `${time}, ${action}`);
  }

  const interval = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(interval));
  onChange(() => {
    game = loadGame(id);
    tick();
  }, signal);
  document.addEventListener("visibilitychange", tick, { signal });
  document.addEventListener("click", () => game.timer && unlockSound(), { signal });
  slot.append(face);
  tick();
}

/** The flash is the one alert that every phone gives. */
function ring() {
  const flash = h("div", { class: "flash" });
  document.body.append(flash);
  setTimeout(() => flash.remove(), FLASH_MS);
  toast(t("Time is up."));
  chime();
}
