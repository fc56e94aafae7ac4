import { range, svg } from "/js/dom.js";
import { playersForm, select, withOwnFile } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { turnScreen } from "/js/turns/screen.js";
import { BoardEditor } from "./editor.js";
import { FollowScene } from "./follow.js";
import { pawn } from "./pieces.js";
import { PlayScene } from "./play.js";
import { howToPlay } from "./rules.js";
import { StudyScene } from "./study.js";

function emblem() {
  const points = range(7).map((n) => [
    4 * Math.sin((n - 3) * 0.27),
    4 - 4 * Math.cos((n - 3) * 0.27),
  ]);
  const square = (point, n) =>
    svg(
      "g",
      { class: ["square", n === 5 && "is-red"], transform: `translate(${point})` },
      svg("circle", { class: "ground", r: 0.45 }),
      n === 5 && svg("text", { y: 0.17 }, "×"),
      { 1: pawn(0), 3: pawn(1), 4: pawn(0) }[n],
    );
  return svg(
    "svg",
    { class: "gameone", viewBox: "-3.7 -1 7.4 3.2" },
    svg("polyline", { class: "track", points: points.join(" ") }),
    points.map(square),
  );
}

const rules = () => ({
  first_row_wins: [
    t("The game ends with"),
    select("length", [
      ["no", t("Ten pawns home")],
      ["yes", t("The first full row")],
    ]),
  ],
});

const ownBoard = () => ({
  kind: "board",
  label: t("The board"),
  note: t("The stand-in. To use your own, draw it or edit the template, and choose that file."),
});

function players(offer) {
  const note = t("With four, players 1 and 3 share the white pawns.");
  return playersForm(offer, { note, rules: rules() });
}

function followers(offer) {
  const note = t("Give the names in turn order, from whoever begins with white.");
  return playersForm(offer, { bots: null, note, rules: rules() });
}

const playScene = (screen) => new PlayScene(screen);

export default {
  title: "GameOne",
  blurb: () =>
    t("Race ten pawns home with playing cards, alone or in teams. The board is a stand-in."),
  emblem,
  howToPlay,
  opensFiles: true,
  playScene,
  modes: {
    follow: {
      label: () => t("Companion"),
      players: followers,
      form: (offer) => withOwnFile(offer, ownBoard(), followers(offer)),
      mount: turnScreen((screen) => new FollowScene(screen)),
    },
    play: {
      label: () => t("Play"),
      players,
      form: (offer) => withOwnFile(offer, ownBoard(), players(offer)),
      mount: turnScreen(playScene),
    },
    study: {
      label: () => t("Set up a position"),
      form: (offer) => withOwnFile(offer, ownBoard()),
      mount: turnScreen((screen) => new StudyScene(screen)),
    },
    board: {
      label: () => t("Draw your board"),
      form: (offer) =>
        withOwnFile(offer, {
          ...ownBoard(),
          note: t("An empty grid, or a board of yours to change."),
        }),
      mount: (root, table, game) => new BoardEditor(root, table, game),
    },
  },
};
