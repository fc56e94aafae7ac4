// Asks the server for each bot's move in turn, slowly enough to follow.

import { complain } from "../notices.js";
import { preference } from "../preferences.js";

const PAUSES_MS = { calm: 900, quick: 300, instant: 0 };
const RETRY_MS = 3000;

export class BotRunner {
  #timer = null;

  constructor(table) {
    this.table = table;
  }

  nudge(pause = this.#usualPause()) {
    if (this.#timer !== null || !this.table.view.is_bots_turn || this.table.isClosed) return;
    this.#timer = setTimeout(() => this.#move(), pause);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #usualPause() {
    const isNewRound = this.table.view.log.at(-1)?.ends_round;
    return PAUSES_MS[preference("pace", "calm")] * (isNewRound ? 3 : 1);
  }

  async #move() {
    const { table } = this;
    let pause;
    try {
      if (table.view.is_bots_turn) await table.send("bot", { revision: table.revision });
    } catch (error) {
      if (error.status === 409) {
        await table.refresh();
      } else {
        complain(error);
        pause = RETRY_MS;
      }
    }
    this.#timer = null;
    this.nudge(pause);
  }
}
