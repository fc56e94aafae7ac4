// Messages and dialogs.

import { button, h } from "./dom.js";
import { capitalised, t } from "./i18n.js";

const TOAST_MS = 6000;
let toastTimer;

export const sentence = (text) => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

export function complain(error) {
  if (error.name === "AbortError") return;
  const toast = document.getElementById("toast");
  toast.textContent = sentence(error.message);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
}

/** For screen readers. */
export function speak(text) {
  document.getElementById("spoken").textContent = text;
}

/** With `confirm`, the dialog is a form. It stays open, with the reason, if `submit` throws. */
export function openDialog(title, content, { confirm, submit } = {}) {
  const fault = h("p", { class: "fault", role: "alert" });
  const confirmer = confirm && h("button", { class: "primary", "data-key": "confirm" }, confirm);
  async function onsubmit(event) {
    event.preventDefault();
    confirmer.disabled = true;
    try {
      await submit();
      dialog.close();
    } catch (error) {
      fault.textContent = sentence(error.message);
    }
    confirmer.disabled = false;
  }
  const closer = button("close", confirm ? t("Cancel") : t("Close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", {}, title),
      content,
      fault,
      h("div", { class: "buttons end" }, closer, confirmer),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
