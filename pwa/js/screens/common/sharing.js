// Passing a key, or a game's words, to another device by QR code.

import { keyFragment, wordsFragment } from "../../game/fragments.js";
import { t, tn } from "../../game/messages.js";
import { giverName } from "../../game/names.js";
import { unlessGone } from "../../platform/fetching.js";
import { phoneAddresses } from "../../platform/host.js";
import { HERE, site } from "../../platform/site.js";
import { loadGame } from "../../state/games.js";
import { preferences } from "../../state/preferences.js";
import { onChange } from "../../state/storage.js";
import { openDialog } from "../../widgets/dialog.js";
import { button, fill, h } from "../../widgets/dom.js";
import { field, select } from "../../widgets/forms.js";
import { explain, toast } from "../../widgets/messages.js";
import { qrCode, secretCode } from "../../widgets/qr-code.js";

/** @import { Key, Side } from "../../game/keys.js" */
/**
 * @typedef {object} Shared
 * @property {string} fragment
 * @property {string} [code] Given for a key, whose QR code covers itself.
 * @property {boolean} [isShown]
 * @property {boolean} [isLive]
 */

// Past about this many characters a phone struggles to read a QR code from a screen.
const EASY_SCAN = 900;

/**
 * The QR code, and beside it what the host may need: another address, the link, or why there is none.
 * @type {(shared: Shared, signal: AbortSignal) => { picture: HTMLElement, help: HTMLElement }}
 */
export function sharing({ fragment, code, isShown = true, isLive = false }, signal) {
  const picture = h(
    "div",
    { class: "shared" },
    h("div", { class: "qr-frame" }, h("div", { class: "qr back" }, t("One moment…"))),
  );
  const help = h("div", { class: "stack" });

  /** @param {string[] | null} addresses */
  function draw(addresses) {
    const base = addresses?.find((each) => each === preferences.get().address) ?? addresses?.[0];
    // With no address for phones, the link still opens on this computer and in the app's scanner.
    const link = `${base ?? HERE}#${fragment}`;
    try {
      fill(
        picture,
        code
          ? secretCode(link, code, isShown)
          : h("div", { class: "qr-frame" }, qrCode(link, t("QR code of the words"))),
      );
    } catch (error) {
      fill(picture, h("p", { class: "notice error", role: "alert" }, explain(error)));
    }
    /** @param {string} address */
    function choose(address) {
      preferences.set({ address });
      draw(addresses);
    }
    const choices = (addresses ?? []).map(
      (each) => /** @type {[string, string]} */ ([each, new URL(each).host]),
    );
    const isElsewhere = base === site.publicUrl && base !== HERE;
    fill(
      help,
      !base && h("p", { class: "notice warning" }, whyNoAddress(addresses)),
      base &&
        choices.length > 1 &&
        field(t("If it does not open, try another address"), select(choices, base, choose)),
      h(
        "div",
        { class: "row fill" },
        !addresses && button(t("Try again"), look),
        navigator.clipboard && button(t("Copy link"), () => copy(link)),
        isElsewhere && h("a", { class: "button", href: link }, t("Open in the offline app")),
      ),
    );
  }

  const look = () => unlessGone(signal, phoneAddresses(isLive)).then(draw);
  look();
  return { picture, help };
}

/** @param {string[] | null} addresses */
function whyNoAddress(addresses) {
  if (!addresses)
    return t("The server did not answer, so only the scanner inside the app reads this code.");
  return site.server
    ? t("Phones cannot reach this computer. To let them in, start Spymaster with --lan.")
    : t("Phones cannot reach this computer. Publish this site to give it an address.");
}

/** @param {string} link */
const copy = (link) =>
  navigator.clipboard.writeText(link).then(
    () => toast(t("The link is copied.")),
    () => toast(t("The browser did not allow copying. Use the QR code.")),
  );

/** @type {(title: string, text: string, shared: Shared, below?: HTMLElement) => AbortSignal} */
function openSharing(title, text, shared, below) {
  const dialog = openDialog(title);
  const { picture, help } = sharing(shared, dialog.signal);
  dialog.element.classList.add("share");
  dialog.element.append(
    h(
      "div",
      { class: "share-body" },
      picture,
      h("div", { class: "stack" }, h("p", {}, text), below, help),
    ),
  );
  return dialog.signal;
}

/**
 * Everything that another spymaster needs. The glossary goes too, unless the room will bring it or
 * it would make the code hard to scan.
 * @type {(id: string, side?: Side | null) => Shared}
 */
export function sharedKey(id, side = null) {
  const { key, words, meanings, settings, room } = loadGame(id);
  /** @param {string[] | null} meanings */
  const fragment = (meanings) =>
    keyFragment(/** @type {Key} */ (key), { words, meanings, settings, side, invitation: room });
  const whole = fragment(room ? null : meanings);
  return {
    fragment: whole.length <= EASY_SCAN ? whole : fragment(null),
    code: id,
    isLive: room !== null,
  };
}

/** @type {(id: string, mySide?: Side | null) => void} */
export function shareKey(id, mySide) {
  const side = mySide && (mySide === "a" ? "b" : "a");
  const text = side
    ? t("Your partner scans this, and gets {side}.", { side: giverName(side) })
    : t("Scan it with a phone's camera. Whoever scans it has the key.");
  const joined = h("p", { class: "notice good", role: "status" });
  // The host sees each scan arrive, and so knows when to put the code away.
  function count() {
    const { room } = loadGame(id);
    const seats = room?.place === "host" ? room.seats.length : 0;
    fill(
      joined,
      seats > 0 && tn("{count} spymaster has joined.", "{count} spymasters have joined.", seats),
    );
  }
  onChange(count, openSharing(t("Spymasters only"), text, sharedKey(id, side), joined));
  count();
}

/** @type {(screen: string, words: string[]) => void} */
export const shareWords = (screen, words) =>
  openSharing(
    t("The table's words"),
    t("This holds the words and no key, so anyone may scan it."),
    { fragment: wordsFragment(screen, words) },
  );

/** @param {string} id */
export function shareWithGuessers(id) {
  const { room, words } = loadGame(id);
  if (!room) return shareWords("table", words ?? []);
  openSharing(
    t("Guessers"),
    t("Anyone may scan this, to follow the game and point at a word. It holds no key."),
    { fragment: `/watch&room=${room.id}`, isLive: true },
  );
}
