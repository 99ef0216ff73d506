import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { formatCode } from "../../pwa/js/game/codes.js";
import { giverOn } from "../../pwa/js/game/moves.js";
import { counts, standing } from "../../pwa/js/game/standing.js";
import { completedMissions } from "../../pwa/js/state/campaign.js";
import { loadDeck } from "../../pwa/js/state/deck.js";
import { clueDraft, looseBoard } from "../../pwa/js/state/drafts.js";
import { seatsTaken } from "../../pwa/js/state/evening.js";
import { forget } from "../../pwa/js/state/forgetting.js";
import { loadGame } from "../../pwa/js/state/games.js";
import { migrate } from "../../pwa/js/state/migration.js";
import { tableGame } from "../../pwa/js/state/table.js";
import { loadWordDeck } from "../../pwa/js/state/word-deck.js";
import { anyKey, cases, holds, newDevice } from "./support.js";

function deviceWith(records) {
  const device = newDevice();
  for (const [name, value] of Object.entries(records)) device.setItem(name, JSON.stringify(value));
  return device;
}

function summary(id) {
  const { play } = loadGame(id);
  return [play.giver, Object.keys(play.covered).length, play.turnsEnded];
}

test("version 1 comes over whole", () => {
  const frozen = cases("storage-v1");
  const device = deviceWith(frozen);
  migrate();
  const taken = seatsTaken();
  assert.deepEqual(
    taken.map(({ id, seat }) => [id, seat.side, seat.rotation, ...summary(id)]),
    [
      ["QBT-GT4-2SC", null, 0, "blue", 6, 2],
      ["EQ4M-S745A-CZK3", "b", 2, "b", 1, 2],
      ["7TXA-TDX-KMRX", null, 1, loadGame("7TXA-TDX-KMRX").key.starts, 1, 0],
    ],
  );
  const [classic, duet] = taken.map(({ id }) => loadGame(id));
  const old = frozen["spymaster:game:QBT-GT4-2SC"];
  assert.deepEqual([classic.words, classic.settings.rules], [old.words, old.rules]);
  assert.deepEqual({ ...classic.timer, turn: 2 }, old.timer);
  assert.deepEqual(
    classic.play.turns.map(({ clue }) => clue.word),
    ["Cooking", "Character"],
  );
  assert.equal(duet.play.turnsLeft, 8);
  assert.equal(clueDraft(classic.id).get().word, "heat");
  assert.deepEqual(tableGame().words, frozen["spymaster:table"].words);
  assert.deepEqual(tableGame().play.covered, { 0: "blue" });
  assert.deepEqual({ version: 1, ...looseBoard.get() }, frozen["spymaster:board"]);
  assert.deepEqual(loadWordDeck().seen, ["Curry", "Salt"]);
  assert.deepEqual(
    Object.keys(device).filter((name) => /:(game:|unreadable)/.test(name)),
    [],
  );
});

test("version 2 opens as it was stored", () => {
  deviceWith(cases("storage-v2"));
  const table = tableGame();
  assert.deepEqual(summary(table.id), ["blue", 2, 1]);
  assert.equal(standing(table, giverOn(table)).headline, "\u2068river\u2069 2");
  assert.deepEqual([table.room.place, table.room.seats, table.timer.seconds], ["host", [1], 60]);
  assert.equal(table.meanings[0], "wydra");
  assert.deepEqual([...completedMissions()], ["first-contact"]);
  assert.deepEqual([loadDeck().seed, loadDeck().card], ["frozen", 2]);
  const [, duet] = seatsTaken();
  assert.deepEqual([duet.seat.side, duet.seat.rotation], ["b", 1]);
  assert.deepEqual(
    counts(loadGame(duet.id)).map(({ count }) => count),
    [15, 6, 2],
  );
});

const field = fc.jsonValue({ maxDepth: 2 });
const junkEvent = fc.record({
  id: fc.oneof(fc.string(), field),
  type: fc.constantFrom(
    ..."mark unmark track clue guess cover pass penalty undo words timer settings score".split(" "),
  ),
  giver: fc.oneof(fc.constantFrom("red", "a"), field),
  turn: fc.oneof(fc.nat(3), field),
  ...Object.fromEntries(
    "cell word number turns of words timer settings score".split(" ").map((name) => [name, field]),
  ),
});
const junkEvents = fc.oneof(field, fc.array(fc.oneof(junkEvent, field)));
const junk = fc.oneof(
  field,
  fc.record({
    version: fc.constantFrom(1, 2),
    events: junkEvents,
    given: junkEvents,
    words: field,
    timer: field,
    room: field,
  }),
);

test("whatever is stored gives a game, and forgetting it leaves no trace", () => {
  holds(anyKey, fc.constantFrom("game", "log", "seat"), junk, (key, kind, stored) => {
    const id = formatCode(key);
    const device = deviceWith({ [`spymaster:${kind}:${id}`]: stored });
    migrate();
    const game = loadGame(id);
    assert.ok(standing(game, giverOn(game)).headline);
    forget(id);
    assert.ok(!JSON.stringify(device).includes(id));
  });
});
