import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { dealBoard, draw } from "../../pwa/js/game/dealing.js";
import { anyKey, holds, keyOf } from "./support.js";

const list = (name, length) => Array.from({ length }, (_, n) => `${name} ${n}`);

test("no word comes back until the list has run out", () => {
  holds(fc.integer({ min: 25, max: 420 }), (length) => {
    const [pool, dealt] = [list("word", length), new Set()];
    let seen = [];
    for (let game = 1; dealt.size < length; game++) {
      const next = draw(pool, seen, 25);
      seen = next.seen;
      for (const word of next.words) dealt.add(word);
      assert.equal(new Set(next.words).size, 25);
      assert.equal(dealt.size, Math.min(length, 25 * game));
    }
  });
});

test("a list that runs out repeats nothing of the last board, and spares other lists' history", () => {
  holds(fc.integer({ min: 50, max: 90 }), (length) => {
    const [pool, others] = [list("word", length), list("other", 30)];
    let last = { words: [], seen: others };
    for (let game = 0; game < 8; game++) {
      const next = draw(pool, last.seen, 25);
      assert.equal(new Set([...last.words, ...next.words]).size, last.words.length + 25);
      assert.deepEqual(next.seen.slice(0, 30), others);
      last = next;
    }
  });
});

test("a short list says how many words are missing", () => {
  assert.throws(() => draw(list("word", 22), [], 25), /3 more/);
});

test("this week's words are all on the board, and each role has its share of them", () => {
  holds(anyKey, fc.integer({ min: 1, max: 16 }), (key, count) => {
    const always = list("lesson", count);
    const { words } = dealBoard(key, { always, fill: [...list("word", 40), "LESSON-0"] }, []);
    assert.deepEqual(words.filter((word) => /lesson/i.test(word)).sort(), [...always].sort());
    for (const role of new Set(key.roles.a)) {
      const own = words.filter((_, cell) => key.roles.a[cell] === role);
      const share = (own.length * count) / words.length;
      assert.ok(Math.abs(own.filter((word) => always.includes(word)).length - share) < 1);
    }
  });
});

test("more such words than cells take turns", () => {
  holds(keyOf("family"), (key) => {
    const lists = { always: list("lesson", 30), fill: [] };
    const first = dealBoard(key, lists, []);
    const second = dealBoard(key, lists, first.seen);
    assert.equal(new Set([...first.words, ...second.words]).size, 30);
  });
});
