/**
 * Text that nobody can guess and no other device will choose: five random bits a character.
 * @param {number} length
 */
export const randomId = (length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 32).toString(32),
  ).join("");
