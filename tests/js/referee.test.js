import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { RULES, referee } from "../../pwa/js/game/referee.js";
import { WordForms } from "../../pwa/js/game/word-forms.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const forms = read("../../pwa/data/word-forms.json");

test("the shared cases", () => {
  for (const { verdict, reason, ...question } of read("../cases/verdicts.json")) {
    assert.deepEqual(referee(question, forms), { verdict, reason });
  }
});

test("without its table the referee asks about overlapping words", () => {
  assert.equal(referee({ clue: "sparrow", words: ["Row"], rules: "word-forms" }).verdict, "ask");
});

test("without its table the referee refuses what it can, and calls nothing legal", () => {
  assert.equal(referee({ clue: "sunny", words: ["Sun"] }).verdict, "illegal");
  assert.equal(referee({ clue: "theatre", words: ["Theater"] }).verdict, "ask");
});

test("any text that is on the table is illegal", () => {
  const text = fc.string({ unit: "binary" });
  const property = fc.property(
    text,
    fc.array(text),
    fc.constantFrom(...RULES),
    (clue, rest, rules) => {
      assert.equal(referee({ clue, words: [...rest, clue], rules }, forms).verdict, "illegal");
    },
  );
  fc.assert(property, { seed: 1 });
});

test("every entry of each table is found, and nothing else", () => {
  for (const table of [forms, forms.german]) {
    const entries = new Map(table.words.split(" ").map((entry) => [entry.split(":")[0], entry]));
    for (const word of entries.keys()) {
      for (const asked of [word, word.slice(0, -1), `${word}z`]) {
        assert.equal(WordForms.of(table).entry(asked), entries.get(asked) ?? "");
      }
    }
  }
});
