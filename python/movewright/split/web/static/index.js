import { cardFace } from "/js/cards.js";
import { h } from "/js/dom.js";
import { numberInput, playersForm, select, withOwnFile } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { turnScreen } from "/js/turns/screen.js";
import { FollowScene } from "./follow.js";
import { PlayScene } from "./play.js";
import { howToPlay } from "./rules.js";
import { StudyScene } from "./study.js";

const rules = () => ({
  rounds: [t("Rounds"), numberInput("rounds", 1, 100, 3)],
  replaced_half: [
    t("A replaced half goes to"),
    select("half", [
      ["hand", t("Hand")],
      ["row", t("Row")],
    ]),
  ],
});

const ownSheet = () => ({
  kind: "sheet",
  label: t("Score sheet"),
  note: t("The built-in one. To use your own, edit the template and choose that file."),
});

const match = (cards) => h("span", { class: "match" }, cards.map(cardFace));

const playScene = (screen) => new PlayScene(screen);

export default {
  title: "Split",
  blurb: () => t("Match half-cards, take matches off the others, and fill your score sheet."),
  emblem: () =>
    h(
      "div",
      { class: "split split-emblem" },
      [
        ["Qh", "Qh"],
        ["7s", "7d"],
      ].map(match),
    ),
  howToPlay,
  opensFiles: true,
  playScene,
  modes: {
    follow: {
      label: () => t("Companion"),
      form: (offer) => {
        const note = t("Give the names in turn order, from whoever begins.");
        return withOwnFile(
          offer,
          ownSheet(),
          playersForm(offer, { bots: null, note, rules: rules() }),
        );
      },
      mount: turnScreen((screen) => new FollowScene(screen)),
    },
    play: {
      label: () => t("Play"),
      form: (offer) => withOwnFile(offer, ownSheet(), playersForm(offer, { rules: rules() })),
      mount: turnScreen(playScene),
    },
    study: {
      label: () => t("Set up a position"),
      form: (offer) => withOwnFile(offer, ownSheet()),
      mount: turnScreen((screen) => new StudyScene(screen)),
    },
  },
};
