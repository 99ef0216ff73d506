import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { advise, assess } from "../../pwa/js/advisor/engine.js";
import { openLexicon } from "../../pwa/js/advisor/lexicon.js";

const frozen = new Uint8Array(readFileSync(new URL("../fixtures/lexicon-1.lex", import.meta.url)));
const lexicon = openLexicon(frozen.buffer);
const forms = { version: 1, words: "" };

test("a file of version 1 still gives its clue", () => {
  const { best } = advise(lexicon, { own: ["кошка", "собака"], assassin: ["хлеб"] }, forms);
  assert.deepEqual([best.word, best.targets.sort()], ["зверь", ["кошка", "собака"]]);
});

test("any truncation or changed byte is refused", () => {
  for (let at = 0; at < frozen.length; at++) {
    assert.throws(() => openLexicon(frozen.slice(0, at).buffer), /lexicon file/);
    assert.throws(() => openLexicon(frozen.with(at, frozen[at] ^ 4).buffer), /lexicon file/);
  }
});

test("a word in two colours is refused", () => {
  assert.throws(() => advise(lexicon, { own: ["хлеб"], assassin: ["ХЛЕБ"] }, forms), /twice/);
});

test("every word is ranked or named as unknown, and chances add up", () => {
  const words = fc.shuffledSubarray([...lexicon.header.keys, "constructor", "__proto__"], {
    minLength: 4,
  });
  const property = fc.property(words, fc.nat(5), ([assassin, ...own], number) => {
    const answer = assess(lexicon, { own, assassin: [assassin], clue: "зверь", number });
    assert.equal(answer.ranking.length + answer.unknown.length, own.length + 1);
    assert.ok(Math.abs(answer.ranking.reduce((total, { chance }) => total + chance, -1)) < 0.002);
    assert.ok(answer.clue.chance >= 0 && answer.clue.chance <= 1);
  });
  fc.assert(property, { seed: 1 });
});
