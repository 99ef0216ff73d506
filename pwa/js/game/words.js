// What a card says, and when two cards are the same word. webapp/game/words.py is the twin, and
// explains the patterns.

const EMOJI =
  /[#*\d©®™](?:\ufe0f|\u20e3)+|\p{RI}{2}|(?![#*\d©®™])[\p{Emoji}\u{1fa70}-\u{1faff}](?:\ufe0f|[\p{EMod}\u{e0020}-\u{e007f}]|\u200d[\p{Emoji}\u{1fa70}-\u{1faff}])*/gu;

/** @param {string} card */
const text = (card) => card.replace(EMOJI, " ").replace(/\s+/g, " ").trim();

/**
 * The card's first emoji, or null.
 * @param {string} card
 */
export const cardPicture = (card) => card.match(EMOJI)?.[0] ?? null;

/**
 * The card's text without its emoji, or the emoji when there is nothing else.
 * @param {string} card
 */
export const cardName = (card) => text(card) || card.trim();

/**
 * Equal for the same word: case, spaces, punctuation and a picture make no difference.
 * @param {string} card
 */
export const cardForm = (card) =>
  text(card)
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/ς/g, "σ")
    .replace(/i\u0307/g, "i")
    .replace(/(?!#)[\p{P}\p{Z}\p{Cc}\p{Cf}]/gu, "") || card.trim().replace(/\ufe0f/g, "");
