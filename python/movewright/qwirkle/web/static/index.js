import { svg } from "/js/dom.js";
import { numberInput, playersForm, select } from "/js/forms.js";
import { t } from "/js/i18n.js";
import { turnScreen } from "/js/turns/screen.js";
import { photoButton, setUpFrom } from "./photo.js";
import { PhotoScene } from "./photo-turns.js";
import { PlayScene } from "./play.js";
import { howToPlay } from "./rules.js";
import { StudyScene } from "./study.js";
import { tileFace } from "./tiles.js";

const EMBLEM = {
  Rc: "0,1",
  Oc: "1,1",
  Yc: "2,1",
  Gc: "3,1",
  Bc: "4,1",
  Ot: "1,0",
  Ol: "1,2",
  Gx: "3,0",
  Bd: "4,2",
};

const rounds = () => [t("Turns each, if limited"), numberInput("rounds", 1, 10_000)];
const first = () => [
  t("Who opens"),
  select("first", [
    ["longest", t("The longest set")],
    ["random", t("By lot")],
    ["0", t("The first player")],
  ]),
];

const playScene = (screen) => new PlayScene(screen);

export default {
  title: "Qwirkle",
  blurb: () =>
    t("Lay lines of one colour or one shape. The companion keeps the score at a real table."),
  emblem: () =>
    svg(
      "svg",
      { class: "qwirkle", viewBox: "-0.5 -0.5 5 3" },
      Object.entries(EMBLEM).map(([tile, cell]) =>
        svg("g", { transform: `translate(${cell})` }, tileFace(tile)),
      ),
    ),
  ownButton: () => photoButton("qwirkle photo", t("Take a photo"), setUpFrom, true),
  openPhoto: setUpFrom,
  howToPlay,
  opensFiles: true,
  playScene,
  modes: {
    follow: {
      label: () => t("Companion"),
      form: (offer) =>
        playersForm(offer, {
          bots: null,
          note: t("Give the names in turn order, your own first."),
          rules: { rounds: rounds() },
        }),
      mount: turnScreen((screen) => new PhotoScene(screen)),
    },
    play: {
      label: () => t("Play"),
      form: (offer) => playersForm(offer, { rules: { rounds: rounds(), first: first() } }),
      mount: turnScreen(playScene),
    },
    study: {
      label: () => t("Set up a position"),
      mount: turnScreen((screen) => new StudyScene(screen)),
    },
  },
};
