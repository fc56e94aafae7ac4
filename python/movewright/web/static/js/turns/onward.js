// Takes the position on show to a table of its own: to analyse it, or to play on.

import { startTable } from "../api.js";
import { h } from "../dom.js";
import { toBase64 } from "../files.js";
import { field, seatSelect } from "../forms.js";
import { t } from "../i18n.js";
import { complain, openDialog } from "../notices.js";

const fileOf = async (table, kind) => toBase64(new Blob([(await table.ask(kind)).text]));

/** With `move`, the analysis begins by making it. */
export async function analyse({ table, game, view, review }, move = undefined) {
  try {
    const file = await fileOf(table, "position");
    review.remember();
    await startTable(game.name, "analysis", { file, move, names: view.names, origin: table.id });
  } catch (error) {
    complain(error);
  }
}

/** A record that holds every hand goes on as it is. */
export function playOn({ table, game, view }) {
  const { names, position, can_play_on: isWhole } = view;
  const seats = names.map((_, seat) => seatSelect(seat, game.offer.bots, seat === position.seat));
  async function submit() {
    const file = await fileOf(table, isWhole ? "record" : "position");
    await startTable(game.name, "play", { file, names, seats: seats.map((seat) => seat.value) });
  }
  const note = !isWhole && h("p", { class: "faint" }, t("What is hidden is dealt at random."));
  const fields = names.map((name, seat) => field(name, seats[seat]));
  openDialog(t("Play on"), [note, fields].flat(), { confirm: t("Start"), submit });
}
