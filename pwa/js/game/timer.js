// The turn timer, by the wall clock. Every function takes the time, so all are pure.

/**
 * @typedef {object} Timer
 * @property {number} seconds The length of a turn.
 * @property {number} endsAt Wall-clock milliseconds, so that sleep cannot stop the clock.
 * @property {number | null} pausedAt
 */

/** @type {(seconds: number, now: number) => Timer} */
export const startTimer = (seconds, now) => ({
  seconds,
  endsAt: now + seconds * 1000,
  pausedAt: null,
});

/** @type {(timer: Timer, now: number) => number} */
export const secondsLeft = (timer, now) =>
  Math.max(0, Math.ceil((timer.endsAt - (timer.pausedAt ?? now)) / 1000));

/** @type {(timer: Timer, now: number) => Timer} */
export const togglePause = (timer, now) =>
  timer.pausedAt === null
    ? { ...timer, pausedAt: now }
    : { ...timer, endsAt: timer.endsAt + now - timer.pausedAt, pausedAt: null };
