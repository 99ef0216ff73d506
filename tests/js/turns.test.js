import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readLog } from "../../pwa/js/game/log.js";
import * as moves from "../../pwa/js/game/moves.js";
import { secondsLeft, startTimer, togglePause } from "../../pwa/js/game/timer.js";
import { cardsLeft, guessesLeft, OTHER, openTurn } from "../../pwa/js/game/turns.js";
import { cellsOf, holds, keyOf } from "./support.js";

const guess = (cell) => (now) => moves.guess(now, moves.giverOn(now), cell);
const clue = (number) => (now) => moves.giveClue(now, moves.giverOn(now), { word: "", number });
const penalty = (kind) => (now) => moves.penalise(now, moves.giverOn(now), kind);
const limits = (turns, mistakes) => () => [{ type: "settings", settings: { turns, mistakes } }];
const pass = moves.endTurn;

/** How the play stands after these actions. */
function after(key, ...actions) {
  const events = [];
  for (const action of actions) {
    for (const event of action(readLog(key, events))) {
      events.push({ ...event, id: `${events.length}` });
    }
  }
  return readLog(key, events).play;
}

/** Duet's cells with these roles on sides A and B. */
const pairs = (key, a, b) => cellsOf(key, a).filter((cell) => key.roles.b[cell] === b);

test("a turn allows one guess more than its number, and at least one", () => {
  holds(keyOf("classic"), (key) => {
    const own = cellsOf(key, key.starts).map(guess);
    assert.equal(after(key, clue(2), pass).giver, key.starts);
    assert.equal(guessesLeft(key, openTurn(after(key, clue(2), ...own.slice(0, 2)))), 1);
    assert.equal(after(key, clue(2), ...own.slice(0, 3)).giver, OTHER[key.starts]);
    for (const number of [0, "unlimited"]) {
      assert.equal(after(key, clue(number), ...own).outcome.winner, key.starts);
    }
  });
});

test("with no clue, a turn ends on a miss or by the button", () => {
  holds(keyOf("family"), (key) => {
    const own = cellsOf(key, key.starts).slice(1).map(guess);
    assert.equal(after(key, ...own).giver, key.starts);
    assert.equal(after(key, ...own, pass).giver, OTHER[key.starts]);
    assert.equal(after(key, guess(cellsOf(key, "civilian")[0])).giver, OTHER[key.starts]);
  });
});

test("a clue entered after its guesses counts them", () => {
  holds(keyOf("classic"), (key) => {
    const play = after(key, ...cellsOf(key, key.starts).slice(0, 2).map(guess), clue(1));
    assert.deepEqual([play.giver, play.turns[0].guesses.length], [OTHER[key.starts], 2]);
  });
});

test("the assassin loses, the other team's last word wins for them, and nothing follows", () => {
  holds(keyOf("pictures"), (key) => {
    const other = OTHER[key.starts];
    const lost = after(key, guess(cellsOf(key, "assassin")[0]), guess(cellsOf(key, other)[0]));
    assert.deepEqual(lost.outcome, { winner: other, reason: "assassin" });
    assert.equal(cardsLeft(key, lost, other), 7);
    const [last, ...rest] = cellsOf(key, other).map(guess);
    const { outcome } = after(key, pass, ...rest, pass, last);
    assert.deepEqual(outcome, { winner: other, reason: "found" });
  });
});

test("the boxed game's penalty gives one free cover, which is no guess", () => {
  holds(keyOf("classic"), (key) => {
    const other = OTHER[key.starts];
    const play = after(key, penalty("cover"), guess(cellsOf(key, other)[0]), clue(1));
    assert.deepEqual([play.giver, cardsLeft(key, play, other)], [other, 7]);
    assert.equal(guessesLeft(key, openTurn(play)), 2);
  });
});

test("Duet's first clue can be penalised: a turn is discarded, and the partner still guesses", () => {
  holds(keyOf("duet"), (key) => {
    const play = after(key, penalty("discard"), guess(cellsOf(key, "agent")[0]));
    assert.deepEqual([play.giver, play.turnsLeft, cardsLeft(key, play, "agent")], ["a", 8, 14]);
  });
});

test("in Duet a missed word stays on the table until both sides have missed it", () => {
  holds(keyOf("duet"), (key) => {
    const [[agentOfB], [nobodys]] = ["agent", "civilian"].map((b) => pairs(key, "civilian", b));
    assert.deepEqual(after(key, guess(agentOfB)).covered, {});
    assert.deepEqual(after(key, guess(agentOfB), guess(agentOfB)).covered, { [agentOfB]: "agent" });
    assert.deepEqual(after(key, guess(nobodys), guess(nobodys)).covered, { [nobodys]: "civilian" });
  });
});

test("in Duet, once a side's agents are found, the other gives every clue", () => {
  holds(keyOf("duet"), (key) => {
    const [miss] = pairs(key, "civilian", "civilian");
    const play = after(key, ...cellsOf(key, "agent").map(guess), guess(miss));
    assert.deepEqual([play.giver, play.turnsEnded, cardsLeft(key, play, "agent")], ["b", 2, 6]);
  });
});

test("in sudden death any miss loses, and its guesses are on record", () => {
  holds(keyOf("duet"), (key) => {
    const misses = pairs(key, "civilian", "civilian").map(guess);
    const start = [limits(6, 6), ...misses.slice(0, 6)];
    const lost = after(key, ...start, guess(cellsOf(key, "agent")[0]), misses[6]);
    assert.deepEqual(lost.outcome, { winner: null, reason: "miss" });
    assert.deepEqual([lost.turns[6].isSuddenDeath, lost.turns[6].guesses.length], [true, 2]);
    const agents = [...cellsOf(key, "agent"), ...cellsOf(key, "agent", "b")].map(guess);
    assert.equal(after(key, ...start, ...agents).outcome.winner, "both");
  });
});

test("past a mission's mistakes a civilian costs two turns, or the game", () => {
  holds(keyOf("duet"), (key) => {
    const misses = pairs(key, "civilian", "civilian").map(guess);
    assert.equal(after(key, limits(6, 1), ...misses.slice(0, 3)).turnsLeft, 1);
    assert.equal(after(key, limits(6, 1), ...misses.slice(0, 4)).outcome.reason, "turns");
  });
});

test("two people who end the same turn at once end one turn", () => {
  holds(keyOf("classic"), (key) => {
    assert.equal(after(key, (now) => [...pass(now), ...pass(now)]).turnsEnded, 1);
  });
});

test("a pause of any length costs the timer nothing", () => {
  holds(fc.nat(59_000), fc.nat(), (elapsed, pause) => {
    const timer = startTimer(60, 1000);
    const [pausedAt, resumedAt] = [1000 + elapsed, 1000 + elapsed + pause];
    const resumed = togglePause(togglePause(timer, pausedAt), resumedAt);
    assert.equal(secondsLeft(resumed, resumedAt), secondsLeft(timer, pausedAt));
  });
});
