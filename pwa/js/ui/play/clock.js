// The turn timer in the top bar, where it shows whether or not the key is covered.

import { isTracked } from "../../game/events.js";
import { secondsLeft, startTimer, togglePause } from "../../game/timer.js";
import { button } from "../dom.js";
import { toast } from "../page.js";

/** @import { Play } from "../../game/turns.js" */
/** @import { Seat } from "../key/seat.js" */

const TICK_MS = 250;
/** @type {AudioContext | undefined} */
let audio;

/** @type {(seat: Seat, slot: HTMLElement) => { follow: (play: Play) => void }} */
export function createClock(seat, slot) {
  const face = button([], tapped, { class: "quiet" });
  let isOver = false;
  // Time may have run out while another screen was open.
  let wasRunning = true;

  function tapped() {
    const { timer } = seat.game;
    if (!timer) return;
    const now = Date.now();
    const isUp = secondsLeft(timer, now) === 0;
    seat.update({
      timer: isUp ? startTimer(timer.seconds, timer.turn, now) : togglePause(timer, now),
    });
  }

  function tick() {
    const { timer, events } = seat.game;
    slot.hidden = !timer || isOver || !isTracked(events);
    const left = timer && !slot.hidden ? secondsLeft(timer, Date.now()) : null;
    if (left === 0 && wasRunning) ring();
    wasRunning = Boolean(left);
    if (left === null) return;
    const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
    const action = left === 0 ? "Restart" : timer?.pausedAt ? "Resume" : "Pause";
    face.textContent = time;
    face.dataset.action = action;
    face.setAttribute("aria-label", `${time} left. ${action} the timer`);
  }

  // Browsers allow sound only from a context that a tap has started.
  function unlockSound() {
    if (!seat.game.timer) return;
    audio ??= new AudioContext();
    audio.resume();
  }

  const interval = setInterval(tick, TICK_MS);
  const { signal } = seat;
  signal.addEventListener("abort", () => clearInterval(interval));
  document.addEventListener("visibilitychange", tick, { signal });
  document.addEventListener("click", unlockSound, { signal });
  slot.append(face);

  return {
    follow(play) {
      const { timer } = seat.game;
      isOver = play.phase === "over";
      tick();
      if (!timer || timer.turn === play.turnsEnded) return;
      // After this drawing, since saving draws again.
      const next = startTimer(timer.seconds, play.turnsEnded, Date.now());
      queueMicrotask(() => seat.update({ timer: next }));
    },
  };
}

function ring() {
  toast("Time is up.");
  navigator.vibrate?.([150, 100, 150]);
  if (!audio) return;
  for (const [note, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + note * 0.22;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
}
