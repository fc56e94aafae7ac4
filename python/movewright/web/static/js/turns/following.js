// What every companion has: mistakes that stand, and older turns that are put right.

import { button, h } from "../dom.js";
import { t, tn } from "../i18n.js";
import { openDialog, sentence } from "../notices.js";
import { panel } from "./panels.js";

export function offerToStand({ mistake }, submit) {
  const content = [
    h("p", { class: "fault" }, sentence(mistake)),
    h("p", {}, t("Does the table go on like this?")),
  ];
  openDialog(t("That is against the rules"), content, { confirm: t("Let it stand"), submit });
}

export const mistakesPanel = ({ mistakes }) =>
  mistakes?.length > 0 &&
  panel(
    t("Mistakes"),
    mistakes.map((text) => h("p", { class: "fault" }, sentence(text))),
  );

/** The later turns wait while one is replaced, or no longer fits. */
export function correctionPanel(screen) {
  const { correction } = screen.view;
  if (!correction) return null;
  const { line, count, fault, turn } = correction;
  const action = (name, label, data = {}) =>
    button(`${name} line`, label, () => screen.act(name, data), { class: "small" });
  const words = fault
    ? t("“{line}” no longer fits.", { line })
    : t("Enter what was played in place of “{line}”.", { line });
  return h(
    "div",
    { class: "panel correction" },
    h("p", {}, words, " ", fault && h("span", { class: "fault" }, sentence(fault))),
    count > 0 && h("p", { class: "faint" }, tn(count, "{n} line follows.", "{n} lines follow.")),
    h(
      "div",
      { class: "buttons" },
      !fault && action("redo", t("Keep it")),
      correction.can_stand && action("redo", t("Let it stand"), { stands: true }),
      fault && turn && action("replace", t("Enter it anew")),
      action("drop", t("Leave it out")),
    ),
  );
}
