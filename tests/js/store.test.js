// Random evenings through the store: actions, undo, reloads, late answers and a room.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { formatCode } from "../../pwa/js/game/codes.js";
import { editWords } from "../../pwa/js/game/editing.js";
import * as moves from "../../pwa/js/game/moves.js";
import { counts, standing } from "../../pwa/js/game/standing.js";
import { startTimer } from "../../pwa/js/game/timer.js";
import { OTHER, sideOf } from "../../pwa/js/game/turns.js";
import { wordsOnTable } from "../../pwa/js/screens/common/judging.js";
import { scoreOnThisDevice } from "../../pwa/js/state/evening.js";
import { act, loadGame } from "../../pwa/js/state/games.js";
import { takeLink } from "../../pwa/js/state/joining.js";
import { enter, openRoom, receive } from "../../pwa/js/state/rooms.js";
import { changeSeat } from "../../pwa/js/state/seats.js";
import { anyKey, holds, newDevice, use } from "./support.js";

globalThis.location = { href: "http://127.0.0.1/" };

const wordsFor = (key) => key.roles.a.map((_, cell) => `word ${cell}`);
const on = moves.giverOn;
/** Each takes the position that the player saw, and a random number. */
const ACTIONS = {
  guess: (now, n) => moves.guess(now, on(now), n % now.words.length),
  hit(now, n) {
    const roles = now.setup.roles[sideOf(on(now))];
    const own = roles.flatMap((role, cell) => ([on(now), "agent"].includes(role) ? [cell] : []));
    return moves.guess(now, on(now), own[n % own.length]);
  },
  clue: (now, n) => moves.giveClue(now, on(now), { word: `clue ${n}`, number: n % 4 }),
  pass: moves.endTurn,
  switch: (now) => moves.switchTo(now, OTHER[on(now)]),
  penalty: (now, n) => moves.penalise(now, on(now), ["turn", "cover", "discard"][n % 3]),
  undo: moves.undo,
  restart: () => [{ type: "restart" }],
  correct: (now, n) => editWords(now, now.words, now.words.with(0, `corrected ${n}`)),
};
const WEIGHTS = { hit: 16, guess: 4, clue: 4, undo: 4, pass: 2 };
const action = fc.record({
  name: fc.oneof(
    ...Object.keys(ACTIONS).map((name) => ({
      arbitrary: fc.constant(name),
      weight: WEIGHTS[name] ?? 1,
    })),
  ),
  n: fc.nat(999),
  // How many actions ago the player last looked, as with a slow answer or a stale tab.
  lateBy: fc.constantFrom(0, 0, 0, 0, 1, 3),
  reloads: fc.boolean(),
});
const actions = fc.array(action, { maxLength: 45, size: "max" });

function begin(key) {
  const [id, device] = [formatCode(key), newDevice()];
  changeSeat(id, { openedAt: Date.now() });
  act(id, () => [
    { type: "words", words: wordsFor(key) },
    { type: "timer", timer: startTimer(60, 0) },
  ]);
  return [id, device];
}

/** What any screen shows of a game. */
const shown = (game) => ({
  counts: counts(game),
  standing: standing(game, on(game)),
  covered: game.play.covered,
  words: wordsOnTable(game),
});

/** Each view, against a count made from the log's own moves and the key. */
function checkViews(game) {
  const { key, play, words } = game;
  const turned = play.applied.map((at) => game.moves[at]).filter((move) => "cell" in move);
  const covered = {};
  for (const { cell, giver } of turned) {
    const role = key.roles[sideOf(giver)][cell];
    const misses = turned.filter((move) => move.cell === cell).length;
    if (key.starts || role !== "civilian" || misses === 2) covered[cell] = role;
  }
  assert.deepEqual(play.covered, covered);
  assert.deepEqual(
    wordsOnTable(game),
    words.filter((_, cell) => !(cell in covered)),
  );
  for (const { role, count } of counts(game).filter(({ role }) => role !== "civilian")) {
    const has = (cell) => [key.roles.a[cell], key.roles.b[cell]].includes(role);
    assert.equal(count, words.filter((_, cell) => has(cell) && covered[cell] !== role).length);
  }
  const cells = (list) => list.map(({ cell }) => cell).sort();
  assert.deepEqual(
    cells(play.turns.flatMap(({ guesses }) => guesses)),
    cells(turned.filter(({ type }) => type === "guess")),
  );
  const { red, blue, won } = scoreOnThisDevice();
  assert.equal(red + blue + won, play.outcome?.winner ? 1 : 0);
}

test("every view agrees with the log, which only grows", () => {
  const endings = new Set();
  holds(anyKey, actions, (key, steps) => {
    const [id] = begin(key);
    const seen = [loadGame(id)];
    for (const { name, n, lateBy, reloads } of steps) {
      const before = seen.at(-1);
      act(id, () => ACTIONS[name](seen.at(-1 - lateBy) ?? before, n));
      if (reloads) newDevice(JSON.parse(JSON.stringify(localStorage)));
      const game = loadGame(id);
      seen.push(game);
      assert.deepEqual(game.log.events.slice(0, before.log.events.length), before.log.events);
      assert.equal(game.timer.seconds, 60);
      checkViews(game);
      endings.add(game.play.outcome?.reason);
    }
  });
  assert.ok(endings.has("found") && endings.has("assassin"));
});

test("undo takes back each move and restart in turn, and never the words or the timer", () => {
  holds(anyKey, actions, (key, steps) => {
    const [id] = begin(key);
    const earlier = [];
    for (const { name, n } of steps.filter(({ name }) => !["undo", "correct"].includes(name))) {
      const before = loadGame(id);
      act(id, (now) => ACTIONS[name](now, n));
      const counted = loadGame(id).play.applied.length > before.play.applied.length;
      if (counted || name === "restart") earlier.push(shown(before));
    }
    for (const expected of [...earlier.reverse(), ...earlier.slice(-1)]) {
      act(id, moves.undo);
      assert.deepEqual(shown(loadGame(id)), expected);
    }
    assert.deepEqual([loadGame(id).words, loadGame(id).timer.seconds], [wordsFor(key), 60]);
  });
});

/** A room's part, as docs/rooms.md has it: one order, no repeats, and a role on each guess. */
function relayOf(key) {
  const ordered = [];
  return (id) => {
    const { room, log } = loadGame(id);
    for (const event of log.events.slice(room.synced)) {
      const role = key.roles[sideOf(event.giver)][event.cell];
      if (!ordered.some((each) => each.id === event.id)) ordered.push({ ...event, role });
    }
    const news = {
      game: 1,
      from: room.synced,
      events: ordered.slice(room.synced),
      now: Date.now(),
    };
    return () => receive(id, room.id, news);
  };
}

test("devices end in one position, however answers are lost, repeated or late", () => {
  const step = fc.tuple(fc.nat(1), action, fc.constantFrom("answered", "lost", "late", "offline"));
  holds(anyKey, fc.array(step, { maxLength: 30, size: "max" }), (key, steps) => {
    const [[id, table], ask] = [begin(key), relayOf(key)];
    openRoom(id);
    const { room } = loadGame(id);
    const phone = newDevice();
    takeLink(id, { words: wordsFor(key), settings: {}, side: null, invitation: room });
    const [late, made] = [[], new Set()];
    for (const [who, { name, n }, fate] of steps) {
      const device = use([table, phone][who]);
      act(id, (now) => ACTIONS[name](now, n));
      for (const event of loadGame(id).log.events) made.add(event.id);
      const answer = fate !== "offline" && ask(id);
      if (fate === "answered") answer();
      if (answer && fate !== "lost") late.push([device, answer]);
    }
    for (const [device, answer] of late.reverse()) use(device) && answer();

    const guesser = newDevice();
    const devices = [table, phone, table].map((device) => [device, id]);
    const games = [...devices, [guesser, enter(room.id, { ...key, game: 1 })]].map(
      ([device, of]) => {
        use(device);
        ask(of)();
        return loadGame(of);
      },
    );
    for (const game of games.slice(2)) assert.deepEqual(game.log.events, games[1].log.events);
    assert.deepEqual(shown(games[2]), shown(games[1]));
    assert.deepEqual(games[3].play.covered, games[1].play.covered);
    if (key.starts) assert.deepEqual(shown(games[3]), shown(games[1]));
    assert.ok([...made].every((each) => games[1].log.events.some((event) => event.id === each)));
  });
});
