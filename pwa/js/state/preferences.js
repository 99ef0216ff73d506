// Choices that hold for this device, whatever the game.

import { VARIANT_IDS } from "../game/keys.js";
import { isText, oneOf, record } from "./records.js";

/** @import { Variant } from "../game/keys.js" */

/** `address` is the one among the host's that phones should use, or empty for the likeliest. */
export const preferences = record(
  "preferences",
  { variant: /** @type {Variant} */ ("classic"), address: "" },
  { variant: oneOf(...VARIANT_IDS), address: isText },
);
