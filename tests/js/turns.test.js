import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parseCode } from "../../pwa/js/game/codes.js";
import { reviveGame } from "../../pwa/js/game/saved.js";
import { secondsLeft, startTimer, togglePause } from "../../pwa/js/game/timer.js";
import { fold, givers, OTHER, ownRole, remaining, sideOf } from "../../pwa/js/game/turns.js";
import { anyKey, cases, holds, keyOf } from "./support.js";

const TRACK = { type: "track", turns: 9 };
const clue = (giver, number = 1) => ({ type: "clue", giver, word: "", number });
const guess = (cell, giver) => ({ type: "guess", cell, giver });
const cellsOf = (key, role, side = "a") =>
  key.roles[side].flatMap((each, cell) => (each === role ? [cell] : []));

/** Any events at all, with assassins rare enough for games to run long. */
const game = anyKey.chain((key) => {
  const cells = [...key.roles.a.keys()];
  const safe = cells.filter((c) => ![key.roles.a[c], key.roles.b[c]].includes("assassin"));
  const giver = fc.constantFrom(...givers(key));
  const guesses = (from) => fc.tuple(fc.constantFrom(...from), giver).map((g) => guess(...g));
  const number = fc.constantFrom(0, 1, 2, 3, "unlimited");
  const event = fc.oneof(
    { weight: 20, arbitrary: guesses(safe) },
    { weight: 1, arbitrary: guesses(cells) },
    { weight: 12, arbitrary: fc.tuple(giver, number).map((c) => clue(...c)) },
    { weight: 3, arbitrary: fc.constantFrom({ type: "pass" }, { type: "forfeit" }, TRACK) },
  );
  const events = fc.array(event, { maxLength: 150, size: "max" }).map((list) => [TRACK, ...list]);
  return fc.tuple(fc.constant(key), events);
});

const history = (key, events) => events.map((_, at) => fold(key, events.slice(0, at + 1)));

test("random games reach every phase and every ending", () => {
  const plays = fc.sample(game, 100).flatMap(([key, events]) => history(key, events));
  assert.equal(new Set(plays.map(({ phase }) => phase)).size, 4);
  assert.equal(new Set(plays.flatMap(({ outcome }) => outcome?.reason ?? [])).size, 3);
});

test("counts add up", () => {
  holds(game, ([key, events]) => {
    const play = fold(key, events);
    for (const giver of givers(key)) {
      const own = cellsOf(key, ownRole(giver), sideOf(giver));
      const found = own.filter((cell) => cell in play.covered);
      assert.equal(found.length + remaining(key, play, giver).length, own.length);
    }
    assert.ok(play.turnsEnded <= play.turnLimit);
    if (!key.starts) return;
    const guessed = play.turns.flatMap(({ guesses }) => guesses.map(({ cell }) => `${cell}`));
    assert.deepEqual(guessed.toSorted(), Object.keys(play.covered).toSorted());
    for (const { giver, number, guesses } of play.turns) {
      assert.ok(!(number > 0) || guesses.length <= number + 1);
      assert.ok(guesses.slice(0, -1).every(({ role }) => role === giver));
    }
  });
});

test("every turn that ended is on record, as a clue or a forfeit", () => {
  holds(game, ([key, events]) => {
    const { turns, forfeits, turnsEnded } = fold(key, events);
    assert.ok(turns.length + forfeits.length >= turnsEnded);
    assert.ok(forfeits.length <= turnsEnded);
  });
});

test("nothing follows the end of a game", () => {
  holds(game, ([key, events]) => {
    const plays = history(key, events);
    const end = plays.findIndex(({ outcome }) => outcome);
    fc.pre(end >= 0);
    for (const later of plays.slice(end)) assert.deepEqual(later, plays[end]);
  });
});

test("undo inverts every event, through storage", () => {
  holds(game, ([key, events]) => {
    const forward = history(key, events.slice(0, 40));
    let saved = { version: 1, events: events.slice(0, 40) };
    while (saved.events.length > 0) {
      saved = reviveGame(JSON.parse(JSON.stringify(saved)), key);
      assert.deepEqual(fold(key, saved.events), forward.pop());
      saved.events.pop();
    }
  });
});

test("a turn allows one guess more than its number, and at least one", () => {
  holds(keyOf("classic"), (key) => {
    const own = cellsOf(key, key.starts).map((cell) => guess(cell));
    const after = (...events) => fold(key, [TRACK, ...events]);
    assert.equal(after(clue(key.starts, 2), { type: "pass" }).phase, "guess");
    assert.equal(after(clue(key.starts, 2), ...own.slice(0, 2)).guessesLeft, 1);
    assert.equal(after(clue(key.starts, 2), ...own.slice(0, 3)).giver, OTHER[key.starts]);
    assert.equal(after(clue(OTHER[key.starts])).phase, "clue");
    for (const number of [0, "unlimited"]) {
      assert.equal(after(clue(key.starts, number), ...own).outcome.winner, key.starts);
    }
  });
});

test("touching the other team's last word wins the game for them", () => {
  holds(keyOf("pictures"), (key) => {
    const [last, ...rest] = cellsOf(key, "red");
    const marks = rest.map((cell) => ({ type: "mark", cell }));
    const { outcome } = fold(key, [...marks, TRACK, clue("blue"), guess(last)]);
    assert.deepEqual(outcome, { winner: "red", reason: "found" });
  });
});

test("in Duet, once a side's agents are found, the other gives every clue", () => {
  holds(keyOf("duet"), (key) => {
    const sweep = [TRACK, clue("a"), ...cellsOf(key, "agent").map((cell) => guess(cell))];
    const miss = cellsOf(key, "civilian", "b").find((cell) => key.roles.a[cell] !== "agent");
    const play = fold(key, [...sweep, clue("b"), guess(miss)]);
    assert.deepEqual([play.phase, play.giver, play.turnsEnded], ["clue", "b", 2]);
    assert.equal(remaining(key, play, "b").length, 6);
  });
});

test("games stored by the first release come back whole", () => {
  const games = Object.entries(cases("storage-v1")).filter(([name]) => name.includes(":game:"));
  const standings = games.map(([name, stored]) => {
    const key = parseCode(name.split(":")[2]);
    assert.deepEqual(reviveGame(stored, key), stored);
    const { phase, giver, covered, turnsEnded } = fold(key, stored.events);
    return [phase, giver, Object.keys(covered).length, turnsEnded];
  });
  assert.deepEqual(standings, [
    ["clue", "blue", 6, 2],
    ["clue", "b", 1, 2],
    ["clue", null, 1, 0],
  ]);
});

test("whatever is stored gives a game that folds", () => {
  const field = fc.jsonValue({ maxDepth: 2 });
  const event = fc.record({
    type: fc.constantFrom("mark", "track", "clue", "guess", "pass"),
    ...Object.fromEntries(
      ["cell", "giver", "word", "number", "turns"].map((name) => [name, field]),
    ),
  });
  const events = fc.oneof(field, fc.array(fc.oneof(event, field, fc.constant(TRACK))));
  const stored = fc.record({ version: fc.constant(1), events, words: field, timer: field });
  holds(anyKey, fc.oneof(field, stored), (key, junk) => {
    const revived = reviveGame(junk, key);
    assert.deepEqual(reviveGame(revived, key), revived);
    assert.ok(fold(key, revived.events).phase);
  });
});

test("a pause of any length costs the timer nothing", () => {
  holds(fc.nat(59_000), fc.nat(), (elapsed, pause) => {
    const timer = startTimer(60, 0, 1000);
    const [pausedAt, resumedAt] = [1000 + elapsed, 1000 + elapsed + pause];
    const resumed = togglePause(togglePause(timer, pausedAt), resumedAt);
    assert.equal(secondsLeft(resumed, resumedAt), secondsLeft(timer, pausedAt));
  });
});
