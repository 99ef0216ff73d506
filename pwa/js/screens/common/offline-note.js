import { t } from "../../game/messages.js";
import { offline, onOfflineChange } from "../../platform/offline.js";
import { h } from "../../widgets/dom.js";

/**
 * The line that says whether the app will open with no network.
 * @param {AbortSignal} signal
 */
export function offlineNote(signal) {
  const note = h("p", { role: "status" });
  function draw() {
    note.className = `hint offline-note ${offline.state}`;
    note.textContent = {
      preparing: t("Getting ready to work offline…"),
      ready: t("✓ Ready offline"),
      failed: t("Not saved for offline use. Reload while you have a connection."),
      insecure: t(
        "This address is plain HTTP, so the app cannot work offline or keep the screen awake.",
      ),
    }[offline.state];
  }
  onOfflineChange(draw, signal);
  draw();
  return note;
}
