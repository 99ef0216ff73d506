// A round is named by its address, so Back, a reload and a friend's link all find the same board.

import { randomId } from "../../state/ids.js";

/** @import { Round } from "../../game/practice.js" */

/** @param {Round} round */
export const roundAddress = (round) => `/practice&${new URLSearchParams(round)}`;

/** @param {Round} round */
export const anotherBoard = (round) => roundAddress({ ...round, board: randomId(8) });
