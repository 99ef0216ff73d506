// The app's own scanner. An installed app on iOS never receives links from the camera app.

import { t } from "../game/messages.js";
import { unlessGone } from "../platform/fetching.js";
import { h } from "../widgets/dom.js";
import { pictureButton } from "../widgets/forms.js";
import { explain } from "../widgets/messages.js";
import { page } from "../widgets/page.js";
import { joinForm, openScanned } from "./common/joining.js";

/** @type {import("../main.js").Screen} */
export async function scanScreen(_, signal) {
  const { readPhoto, watchCamera } = await unlessGone(signal, import("../platform/scanner.js"));
  const video = h("video", { class: "viewfinder", "aria-label": t("Camera"), playsinline: true });
  const problem = h("p", { class: "notice warning", role: "alert" });

  /** @param {string | null} text */
  function open(text) {
    try {
      if (text === null)
        problem.textContent = t(
          "No QR code could be read in that picture. Try closer, and hold still.",
        );
      else openScanned(text);
    } catch (error) {
      problem.textContent = explain(error);
    }
  }

  watchCamera(video, signal, open).catch(() => {
    video.hidden = true;
    problem.textContent = isSecureContext
      ? t("The camera is not available. Allow it in the browser's settings, or use a photo.")
      : t("This address is plain HTTP, so the browser gives it no live camera. Use a photo.");
  });
  return page(
    { title: t("Scan a QR code") },
    problem,
    video,
    pictureButton(t("Use a photo of the code"), (file) =>
      unlessGone(signal, readPhoto(file)).then(open),
    ),
    joinForm(),
  );
}
