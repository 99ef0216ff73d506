// What a key asks before it does something that could spoil a game.

import { t } from "../../game/messages.js";
import { confirmed } from "../../widgets/dialog.js";

export const questions = {
  switchSides: () =>
    confirmed(
      t("Switch sides?"),
      t("You have seen your side, and that one is your partner's."),
      t("Switch"),
    ),
  replaceWords: () =>
    confirmed(
      t("Use the link's words?"),
      t("This key already has other words on this phone."),
      t("Replace words"),
    ),
  assassin: () =>
    confirmed(t("Was this card guessed?"), t("That ends the game for everyone."), t("Yes")),
  takeBack: () =>
    confirmed(
      t("Take this guess back?"),
      t("The card is uncovered for everyone."),
      t("Take it back"),
    ),
};

/** @typedef {(question: keyof typeof questions) => Promise<boolean>} Ask */
