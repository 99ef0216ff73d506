import { VARIANT_IDS } from "../../game/keys.js";
import { t } from "../../game/messages.js";
import { variantName } from "../../game/names.js";
import { preferences } from "../../state/preferences.js";
import { segments } from "../../widgets/forms.js";

/** @import { Variant } from "../../game/keys.js" */

/** @param {(variant: Variant) => unknown} [onChoose] */
export function variantChoice(onChoose) {
  const names = Object.fromEntries(VARIANT_IDS.map((variant) => [variant, variantName(variant)]));
  /** @param {Variant} variant */
  function choose(variant) {
    preferences.set({ variant });
    onChoose?.(variant);
  }
  return segments(t("Game"), names, preferences.get().variant, choose, false);
}
