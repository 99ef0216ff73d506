// Saying things in the player's language. The English text is a message's id in every catalogue.

/**
 * One language's messages, as webapp/site.py makes them from its gettext catalogue.
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {string} plurals The plural form of each count below 200, a digit each. Plural rules
 *   look only at the last two digits and at whether there are more, so that covers all counts.
 * @property {Record<string, string | string[]>} messages
 */
/** @typedef {Record<string, string | number>} Names */

/** @type {Catalogue} */
let catalogue = { language: "en", plurals: "", messages: {} };

/** @param {Catalogue} chosen */
export function speak(chosen) {
  catalogue = chosen;
}

export const language = () => catalogue.language;

/** Digits stay Western in every language, as they are in codes and coordinates. */
export const locale = () => `${catalogue.language}-u-nu-latn`;

/** @type {(message: string, names: Names) => string} */
const filled = (message, names) =>
  message.replace(/{(\w+)}/g, (_, name) => {
    const value = names[name];
    return typeof value === "number" ? value.toLocaleString(locale()) : value;
  });

/**
 * The message in the player's language, with its {names} filled in.
 * @type {(message: string, names?: Names) => string}
 */
export function t(message, names = {}) {
  const found = catalogue.messages[message];
  return filled(typeof found === "string" ? found : message, names);
}

/**
 * The plural form that fits `count`, which the message may use as {count}.
 * @type {(one: string, many: string, count: number, names?: Names) => string}
 */
export function tn(one, many, count, names = {}) {
  const forms = catalogue.messages[one];
  const form = Number(catalogue.plurals[count < 100 ? count : 100 + (count % 100)]);
  const message = (Array.isArray(forms) && forms[form]) || (count === 1 ? one : many);
  return filled(message, { count, ...names });
}
