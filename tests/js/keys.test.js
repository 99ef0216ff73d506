import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { randomKey } from "../../pwa/js/game/chance.js";
import { formatCode, parseCode } from "../../pwa/js/game/codes.js";
import { InputError } from "../../pwa/js/game/errors.js";
import { keyFragment, wordsFragment } from "../../pwa/js/game/fragments.js";
import { cellCount } from "../../pwa/js/game/keys.js";
import { cellsFrom, turned } from "../../pwa/js/game/layout.js";
import { parseLink } from "../../pwa/js/game/links.js";
import { keyAt } from "../../pwa/js/game/seeds.js";
import { anyKey, cases, holds } from "./support.js";

const frozen = cases("keys");

test("frozen codes give the keys that Python gives", () => {
  for (const { code, variant, number, starts, sides } of frozen.keys) {
    const key = parseCode(code);
    assert.deepEqual([key.variant, `${key.number}`, key.starts], [variant, number, starts]);
    for (const [side, letters] of Object.entries(sides)) {
      const seen = cellsFrom(variant, side === "b").map(
        (cell) => frozen.letters[key.roles[side][cell]],
      );
      assert.equal(seen.join(""), letters);
    }
    assert.equal(formatCode(key), code);
  }
});

test("frozen seeds give the keys that Python gives", () => {
  const seeded = frozen.keys.filter((each) => "seed" in each);
  assert.ok(seeded.length > 0);
  for (const { seed, variant, card, code } of seeded) {
    assert.equal(formatCode(keyAt(seed, variant, card)), code);
  }
});

test("a code is forgiven in a link too, where the address bar has escaped it", () => {
  for (const { text, code } of frozen.typed) {
    assert.equal(formatCode(parseLink(new URL(`https://example.org/#${text}`).href).key), code);
  }
});

test("a link carries a room, a side, settings and a glossary", () => {
  const { code, words } = frozen.links[0];
  const carried = {
    words,
    meanings: words.map((word) => `${word} & ćwierć`),
    settings: { turns: 7, mission: "the mole", isOnScreen: true },
    side: "b",
    invitation: { id: "r".repeat(16), game: 3, pass: "p".repeat(16) },
  };
  const { key, screen, extras, ...read } = parseLink(keyFragment(parseCode(code), carried));
  assert.deepEqual(read, carried);
});

test("typing is forgiven, and typos are not", () => {
  for (const { text, code } of frozen.typed) assert.equal(formatCode(parseCode(text)), code);
  for (const text of frozen.refused) assert.throws(() => parseCode(text), InputError);
});

test("frozen links are read and written as Python writes them", () => {
  for (const { code, words, fragment } of frozen.links) {
    assert.deepEqual(parseLink(`https://example.org/#${fragment}&newer=1`).words, words);
    assert.equal(keyFragment(parseCode(code), { words }), fragment);
  }
});

test("random keys reach every cell and both teams", () => {
  const keys = Array.from({ length: 2000 }, () => randomKey("classic"));
  assert.equal(new Set(keys.map(({ roles }) => roles.a.indexOf("assassin"))).size, 25);
  assert.equal(new Set(keys.map(({ starts }) => starts)).size, 2);
});

const word = fc.string({ unit: "grapheme", maxLength: 5 }).filter((w) => [...w].length <= 40);
const game = anyKey.chain((key) => {
  const size = cellCount(key.variant);
  return fc.tuple(fc.constant(key), fc.array(word, { minLength: size, maxLength: size }));
});

test("a link carries any words whole, with a key or without", () => {
  holds(game, ([key, words]) => {
    const [withKey, alone] = [keyFragment(key, { words }), wordsFragment("table", words)].map(
      parseLink,
    );
    assert.deepEqual([withKey.key, withKey.words], [key, words]);
    assert.deepEqual([alone.key, alone.screen, alone.words], [null, "table", words]);
  });
});

test("a link that is cut or changed after its code is refused", () => {
  holds(game, fc.nat(), fc.constantFrom(..."Az0_-%&"), ([key, words], nat, letter) => {
    const link = keyFragment(key, { words });
    const from = (start) => start + (nat % (link.length - start));
    assert.throws(() => parseLink(link.slice(0, from(link.indexOf("&") + 1))), InputError);
    const at = from(link.indexOf("=") + 1);
    fc.pre(link[at] !== letter);
    assert.throws(() => parseLink(link.slice(0, at) + letter + link.slice(at + 1)), InputError);
  });
});

test("any text is a link or a refusal", () => {
  const start = fc.constantFrom("", "#/", "/board&words=", `${frozen.keys[0].code}&words=`);
  holds(start, fc.string({ unit: "binary" }), (head, tail) => {
    try {
      assert.ok(parseLink(head + tail).extras instanceof URLSearchParams);
    } catch (error) {
      assert.ok(error instanceof InputError, error);
    }
  });
});

test("a quarter turn is clockwise, and four are none", () => {
  assert.deepEqual(turned(6, 1, 3), { order: [3, 0, 4, 1, 5, 2], columns: 2 });
  assert.deepEqual(turned(20, 4, 5), turned(20, 0, 5));
});
