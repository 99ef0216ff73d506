// The advisor's constants, which webapp/advisor/tuning.py reads too, and explains.

import shipped from "../../data/advisor.json" with { type: "json" };

/** @type {typeof shipped & {caution: Record<string, number>}} */
export const TUNING = shipped;
