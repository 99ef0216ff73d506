import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cardForm, cardName, cardPicture } from "../../pwa/js/game/words.js";

const { cards, same, different } = JSON.parse(
  readFileSync(new URL("../cases/words.json", import.meta.url), "utf8"),
);

test("a card has a name, a picture and a form", () => {
  for (const { card, name, picture, form } of cards) {
    assert.deepEqual([cardName(card), cardPicture(card), cardForm(card)], [name, picture, form]);
  }
});

test("the same word has one form", () => {
  for (const group of same) assert.equal(new Set(group.map(cardForm)).size, 1, group[0]);
});

test("different words have different forms", () => {
  for (const group of different) {
    assert.equal(new Set(group.map(cardForm)).size, group.length, group[0]);
  }
});
