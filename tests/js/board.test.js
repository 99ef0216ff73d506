import assert from "node:assert/strict";
import { test } from "node:test";
import { distinct, repeats } from "../../pwa/js/game/editing.js";
import { MAX_PASTE_LENGTH, splitBoard } from "../../pwa/js/game/paste.js";
import { completions, suggestions } from "../../pwa/js/game/spelling.js";
import { cases } from "./support.js";

const WORDS = cases("keys").links[0].words.with(3, "Route 66");
const rows = (between, words = WORDS) =>
  [0, 5, 10, 15, 20].map((at) => words.slice(at, at + 5).join(between)).join("\n");

const PASTES = {
  lines: WORDS.join("\n"),
  "Windows lines with gaps": `\ufeff${WORDS.join("\r\n\r\n")}\r\n`,
  commas: WORDS.join(", "),
  semicolons: `${WORDS.join(";")};`,
  "a spreadsheet": rows("\t"),
  "aligned columns": rows("    "),
  "a table with bars": rows(" | "),
  quoted: WORDS.map((word) => `"${word}"`).join(","),
  numbered: WORDS.map((word, at) => `${at + 1}. ${word}`).join("\n"),
  bullets: WORDS.map((word) => `• ${word}`).join("\n"),
  "a heading": `# Friday\n${WORDS.join("\n")}`,
  "a title above rows": `Friday's board\n${rows(",")}`,
  "a title with a colon": `Words:\n${WORDS.join("\n")}`,
};
for (const [name, text] of Object.entries(PASTES)) {
  test(`a board pasted as ${name}`, () => assert.deepEqual(splitBoard(text, 25), WORDS));
}

test("spaces part words only when nothing else does", () => {
  const single = WORDS.map((word) => word.replace(" ", "-"));
  assert.deepEqual(splitBoard(single.join(" "), 25), single);
  assert.deepEqual(splitBoard(rows(" ", single), 25), single);
  assert.deepEqual(splitBoard("ice cream", 25), ["ice cream"]);
});

test("a gap is a covered card, and a missing word is never made up for", () => {
  assert.deepEqual(splitBoard(rows("\t", WORDS.with(5, "")), 25), WORDS.with(5, ""));
  assert.deepEqual(splitBoard(WORDS.with(2, "").join(","), 25), WORDS.with(2, ""));
  assert.equal(splitBoard(WORDS.slice(2).join("\n"), 25).length, 23);
  assert.equal(splitBoard(rows(" ", [..."abcdefghijklmnopqrstuvwx"]), 25).length, 24);
});

test("too much text, or too long a word, is refused by name", () => {
  assert.throws(() => splitBoard("a,".repeat(MAX_PASTE_LENGTH), 25), /too much/);
  assert.throws(() => splitBoard(`a,${"b".repeat(41)}`, 25), /bbb.*40 characters/);
});

test("24 words and a last comma are not a board", () => {
  for (const end of [",", ", ", ";\n"]) {
    assert.equal(splitBoard(WORDS.slice(1).join(", ") + end, 25).length, 24);
  }
});

test("mixing keeps the first spelling", () => {
  assert.deepEqual(distinct(["Salt", "Pipe", "salt"]), ["Salt", "Pipe"]);
});

test("repeats ignore case and empty cards", () => {
  assert.deepEqual(repeats(["Salt", "", "SALT", "", "Pipe"]), ["SALT"]);
});

test("completion and spelling prefer the closest, then the commonest", () => {
  const known = ["string", "strong", "stream", "Stack Overflow", "kitchen"];
  assert.deepEqual(completions("STR", known, 2), ["string", "strong"]);
  assert.deepEqual(suggestions("strogn", known, 3), ["strong", "string"]);
  assert.deepEqual(suggestions("kichen", known, 3), ["kitchen"]);
  assert.deepEqual(suggestions("xylo", known, 3), []);
});
