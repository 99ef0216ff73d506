import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { advise, assess, chooseLexicon, guess } from "../../pwa/js/advisor/engine.js";
import { openLexicon } from "../../pwa/js/advisor/lexicon.js";
import { longCrc32 } from "../../pwa/js/advisor/long-checksum.js";
import { crc32 } from "../../pwa/js/game/checksum.js";

const files = [1, 2].map(
  (version) =>
    new Uint8Array(readFileSync(new URL(`../fixtures/lexicon-${version}.lex`, import.meta.url))),
);
const [russian, german] = files.map((file) => openLexicon(file.buffer));
const forms = JSON.parse(readFileSync(new URL("../../pwa/data/word-forms.json", import.meta.url)));

test("a file of version 1 still gives its clue", () => {
  const { best } = advise(russian, { own: ["кошка", "собака"], assassin: ["хлеб"] }, forms);
  assert.deepEqual([best.word, best.targets.sort()], ["зверь", ["кошка", "собака"]]);
});

test("a file of version 2 keeps every section", () => {
  const best = (question) => advise(german, question, forms).best;
  const { word, why } = best({ own: ["Katze", "Maus"], assassin: ["Hund"] });
  assert.deepEqual([word, why], ["Spiel", ["Katz-und-Maus-Spiel", "Katz-und-Maus-Spiel"]]);
  assert.equal(best({ own: ["Mäuse"], audience: "programmers" }).word, "Rechner");
  assert.equal(best({ own: ["Katze"], audience: "children" }).word, "Tier");
  const top = (clue, word) => guess(german, { clue, words: ["Bäcker", word] }).ranking[0].word;
  assert.equal(top("Wald", "BAEREN"), "BAEREN");
  assert.equal(top("Tier", "Hundefutter"), "Hundefutter");
  assert.equal(top("Katze", "Garfield"), "Garfield");
});

test("the lexicon that knows the board is chosen, and none may", () => {
  assert.equal(chooseLexicon([russian, german], { own: ["🐈 Katze"], civilian: [null] }), german);
  assert.equal(chooseLexicon([russian, german], { own: ["chien"] }), russian);
  assert.equal(advise(russian, { own: ["chien"] }, forms).knows_board, false);
});

test("any truncation or changed byte is refused", () => {
  for (const file of files) {
    for (let at = 0; at < file.length; at++) {
      assert.throws(() => openLexicon(file.slice(0, at).buffer), /lexicon file/);
      assert.throws(() => openLexicon(file.with(at, file[at] ^ 4).buffer), /lexicon file/);
    }
  }
});

test("a strange file with a good checksum is refused or works", () => {
  const end = 20 + new DataView(files[1].buffer).getUint32(16, true);
  const header = JSON.parse(new TextDecoder().decode(files[1].subarray(20, end)));
  const arrays = files[1].subarray(end);
  const strangeHeader = fc
    .tuple(fc.constantFrom(...Object.keys(header)), fc.jsonValue({ maxDepth: 2 }))
    .map(([field, value]) => [{ ...header, [field]: value }, arrays]);
  const strangeArrays = fc
    .tuple(fc.nat(arrays.length - 1), fc.nat(255))
    .map(([at, byte]) => [header, arrays.with(at, byte)]);
  const property = fc.property(fc.oneof(strangeHeader, strangeArrays), ([changed, rest]) => {
    const json = Buffer.from(JSON.stringify(changed));
    const text = [...json, ...Buffer.from(" ".repeat(json.length % 2))];
    const file = Uint8Array.from([...files[1].subarray(0, 20), ...text, ...rest]);
    new DataView(file.buffer).setUint32(12, crc32(file.subarray(20)), true);
    new DataView(file.buffer).setUint32(16, text.length, true);
    let lexicon;
    try {
      lexicon = openLexicon(file.buffer);
    } catch (error) {
      return /damaged/.test(error.message);
    }
    const { clues } = advise(lexicon, { own: ["Katze", "Hundefutter"], assassin: ["Maus"] }, forms);
    return clues.every(({ word, chance }) => word && chance >= 0 && chance <= 1);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test("a word in two colours is refused", () => {
  assert.throws(() => advise(russian, { own: ["хлеб"], assassin: ["ХЛЕБ"] }, forms), /twice/);
});

test("every word is ranked or named as unknown, and chances add up", () => {
  const words = fc.shuffledSubarray([...german.header.keys, "constructor", "__proto__"], {
    minLength: 4,
  });
  const property = fc.property(words, fc.nat(5), ([assassin, ...own], number) => {
    const answer = assess(german, { own, assassin: [assassin], clue: "Tier", number });
    assert.equal(answer.ranking.length + answer.unknown.length, own.length + 1);
    assert.ok(Math.abs(answer.ranking.reduce((total, { chance }) => total + chance, -1)) < 0.002);
    assert.ok(answer.clue.chance >= 0 && answer.clue.chance <= 1);
  });
  fc.assert(property, { seed: 1 });
});

test("the quick checksum equals the plain one, at any length and offset", () => {
  const long = Uint8Array.from({ length: 40_000 }, (_, i) => (i * i) >> 3);
  const places = fc.nat(long.length);
  fc.assert(
    fc.property(places, places, (start, end) => {
      const bytes = long.subarray(start, end);
      return longCrc32(bytes) === crc32(bytes);
    }),
    { seed: 1 },
  );
});
