// The modes that a game has through its coach.

import { h } from "../dom.js";
import { field, select } from "../forms.js";
import { t } from "../i18n.js";
import { AnalysisPanel } from "./analysis.js";
import { PuzzlePanel } from "./puzzles.js";
import { turnScreen } from "./screen.js";

function puzzleForm() {
  const source = select("source", [
    ["", t("Any stage of a game")],
    ["endgames", t("Proven endgames")],
  ]);
  const element = h("div", { class: "form" }, field(t("Positions from"), source));
  return { element, settings: () => ({ endgames: Boolean(source.value) }) };
}

export const coachModes = ({ playScene }, offer) => ({
  puzzles: {
    label: () => t("Puzzles"),
    form: offer.has_proofs && puzzleForm,
    mount: turnScreen(playScene, (screen) => new PuzzlePanel(screen)),
  },
  analysis: {
    label: () => t("Analysis"),
    needsPosition: true,
    mount: turnScreen(playScene, (screen) => new AnalysisPanel(screen)),
  },
});
