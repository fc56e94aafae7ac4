// Picks a legal move by taps. The server lists each move with the things to tap, in order.

const startsWith = (taps, start) => start.every((tap, index) => taps[index] === tap);

export class Chooser {
  /** Each has a `tap`, and an `id` that tells two equal cards apart. */
  picks = [];
  /** After this many picks, a move that is the only one left is made without its last taps. */
  completesFrom = Infinity;

  constructor(screen) {
    this.screen = screen;
  }

  /** The moves that the picks so far could still become. */
  get candidates() {
    const taps = this.picks.map((pick) => pick.tap);
    return (this.screen.view.choices ?? []).filter((choice) => startsWith(choice.taps, taps));
  }

  isPicked(id) {
    return this.picks.some((pick) => pick.id === id);
  }

  /** Whether this tap would go on with a legal move. */
  isLive(tap) {
    return this.candidates.some((choice) => choice.taps[this.picks.length] === tap);
  }

  canStart(tap) {
    return (this.screen.view.choices ?? []).some((choice) => choice.taps[0] === tap);
  }

  reset() {
    this.picks = [];
  }

  cancel() {
    this.reset();
    this.screen.render();
  }

  /** A thing with an `id` can be picked once. A tap that leads nowhere takes a pick back, or starts anew. */
  tap(tap, id = undefined) {
    const earlier = this.picks.findIndex((pick) => (id ? pick.id === id : pick.tap === tap));
    if (this.isLive(tap) && !(id && earlier >= 0)) this.picks.push({ tap, id });
    else if (earlier >= 0) this.picks.length = earlier;
    else if (this.canStart(tap)) this.picks = [{ tap, id }];
    const { candidates, picks } = this;
    const isPlain = candidates.length === 1 && picks.length >= this.completesFrom;
    const made = candidates.find((choice) => isPlain || choice.taps.length === picks.length);
    if (made) this.play(made);
    else this.screen.render();
  }

  async play({ move }) {
    await this.screen.act("move", { move, player: this.screen.table.params.mover });
    this.cancel();
  }
}
