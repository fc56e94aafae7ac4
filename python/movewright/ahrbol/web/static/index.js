// Ahrbol's entry on the first page, and its form for a new game.

import { fill, h } from "/js/dom.js";
import { toBase64 } from "/js/files.js";
import { field, numberInput, playersForm, select } from "/js/forms.js";
import { language, t } from "/js/i18n.js";
import { sentence } from "/js/notices.js";
import { die, face, gameIcon } from "./cards.js";
import { howToPlay, rulesOf } from "./rules.js";
import { Screen } from "./screen.js";

const LANGUAGE_NAMES = { en: "English", nl: "Nederlands" };

function emblem() {
  const card = (border, ...pictures) => {
    const things = pictures.map((picture) => ({ picture, name: "?" }));
    return face({
      border,
      things,
      size: 0.42,
      spots: [
        [0.27, 0.27],
        [0.73, 0.3],
        [0.5, 0.73],
      ],
    });
  };
  const cards = [card("red", "🐒", "🚲", "🍓"), card("yellow", "🎸", "🦉", "🚀")];
  return h("div", { class: "ahrbol sample" }, cards[0], die("AGMT"), cards[1]);
}

function variantPicker({ variants, phrases }) {
  const about = h("p", { class: "faint about" });
  const choice = (variant, index) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "variant",
        value: variant,
        checked: index === 0,
        "data-key": variant,
      }),
      gameIcon(variant),
      phrases.titles[variant][language()],
    );
  const chosen = () => choices.querySelector(":checked").value;
  const explain = () => fill(about, rulesOf(chosen(), phrases));
  const choices = h(
    "div",
    { class: "variants", role: "radiogroup", "aria-label": t("Game"), onchange: explain },
    variants.map(choice),
  );
  explain();
  return { elements: [choices, about], chosen };
}

function form(offer) {
  const picker = variantPicker(offer);
  const rules = {
    language: [
      t("Language of the words"),
      select(
        "words",
        offer.languages.map((code) => [code, LANGUAGE_NAMES[code]]),
        language(),
      ),
    ],
    field: [
      t("Field"),
      select(
        "field",
        offer.fields.map((size) => [size, size.replace("x", " × ")]),
        offer.fields[0],
      ),
    ],
    target: [
      t("Points to win"),
      numberInput("target", 1, offer.target.most, null, { placeholder: offer.target.usual }),
    ],
  };
  const players = playersForm(offer, { rules });
  // The table speaks of every player by name, and "Me rolls" will not do.
  const renameMe = () =>
    players.element.querySelectorAll(".seat-row input").forEach((input, seat) => {
      if (input.placeholder === t("Me")) input.placeholder = t("Player {n}", { n: seat + 1 });
    });
  players.element.addEventListener("change", renameMe);
  renameMe();
  const chosen = h("span", {}, t("Choose your own"));
  let deck;
  async function onchange({ target: input }) {
    const confirm = input.form.querySelector("[data-key=confirm]");
    confirm.disabled = true;
    deck = undefined;
    fill(chosen, input.files[0]?.name ?? t("Choose your own"));
    input.setCustomValidity("");
    try {
      deck = input.files[0] && (await toBase64(input.files[0]));
    } catch (error) {
      input.setCustomValidity(sentence(error.message));
    }
    confirm.disabled = false;
  }
  // The browser words a file field in its own language, so the field lies unseen over a label.
  // It has no `accept`, since iOS greys out files of a type that it does not know.
  const upload = h("input", { type: "file", "data-key": "deck", onchange });
  const shown = h("span", { class: "upload" }, chosen, upload);
  players.element.querySelector("details").append(field(t("Own deck"), shown));
  function settings() {
    const agreed = players.settings();
    return { ...agreed, deck, rules: { ...agreed.rules, variant: picker.chosen() } };
  }
  return {
    element: h("div", { class: "ahrbol form" }, picker.elements, players.element),
    settings,
  };
}

export default {
  title: "Ahrbol",
  blurb: () =>
    t(
      "Who sees it first? Five search games with picture cards, and an Olympiad for the whole family.",
    ),
  emblem,
  howToPlay,
  modes: {
    play: {
      label: () => t("Play"),
      form,
      mount: (root, table, game) => new Screen(root, table, game.offer),
    },
  },
};
