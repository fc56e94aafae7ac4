// Loads each game's view from its own folder.

import { request } from "./api.js";
import { h } from "./dom.js";
import { coachModes } from "./turns/coach.js";

async function load(offer) {
  const { default: game } = await import(`/games/${offer.name}/index.js`);
  const styles = h("link", { rel: "stylesheet", href: `/games/${offer.name}/style.css` });
  await new Promise((done) => {
    styles.onload = styles.onerror = done;
    document.head.append(styles);
  });
  const modes = { ...game.modes, ...(game.playScene && coachModes(game, offer)) };
  return { ...game, modes, name: offer.name, offer };
}

/** By name. A view that fails to load does not take the others with it. */
export async function loadGames() {
  const { games } = await request("GET", "/games");
  const loaded = await Promise.all(games.map((offer) => load(offer).catch(console.error)));
  return Object.fromEntries(loaded.filter(Boolean).map((game) => [game.name, game]));
}
