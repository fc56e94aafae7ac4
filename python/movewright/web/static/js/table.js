// The page's side of one table on the server.

import { request } from "./api.js";
import { complain } from "./notices.js";

export class Table {
  /** Sent with every request, such as the seat that has the screen. */
  params = {};
  /** Called when `view` is new. */
  onchange = () => {};
  #closing = new AbortController();

  constructor(id) {
    this.id = id;
  }

  get isClosed() {
    return this.#closing.signal.aborted;
  }

  /** A question: gives the answer, leaves `view` alone, and throws a refusal. */
  async ask(action, data = {}, signal = undefined) {
    return (await this.#post(action, data, signal)).answer;
  }

  /** A change: takes up the new view and gives the answer, or throws a refusal. */
  async send(action, data = {}) {
    const reply = await this.#post(action, data);
    // Replies may overtake each other.
    if (!(reply.revision < this.revision)) {
      const { game, mode, revision, view, is_saved: isSaved } = reply;
      Object.assign(this, { game, mode, revision, view, isSaved });
      this.onchange();
    }
    return reply.answer;
  }

  /** As `send`, but only on the view that the user saw. It shows a refusal, and then gives undefined. */
  async act(action, data = {}) {
    try {
      return await this.send(action, { revision: this.revision, ...data });
    } catch (error) {
      if (error.status === 409) await this.refresh();
      else complain(error);
      return undefined;
    }
  }

  refresh() {
    return this.send("view").catch(complain);
  }

  close() {
    this.#closing.abort();
  }

  #post(action, data, signal) {
    const signals = [this.#closing.signal, signal].filter(Boolean);
    const either = new AbortController();
    for (const each of signals) {
      if (each.aborted) either.abort();
      each.addEventListener("abort", () => either.abort(), { signal: either.signal });
    }
    const path = `/tables/${encodeURIComponent(this.id)}/${action}`;
    // Aborting a finished request takes its listeners away.
    return request("POST", path, { ...this.params, ...data }, either.signal).finally(() =>
      either.abort(),
    );
  }
}
