/** Outside input that we refuse. The message is for the player. */
export class InputError extends Error {}
