import { language, t } from "./i18n.js";

export class Refusal extends Error {
  constructor(status, facts) {
    super(facts.line ? t("Line {line}: {error}", facts) : facts.error);
    this.status = status;
    this.cells = facts.cells ?? [];
  }
}

export async function request(method, path, data, signal) {
  const headers = { "Content-Type": "application/json", "Accept-Language": language() };
  let response;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers,
      signal,
      body: data && JSON.stringify(data),
    });
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new Refusal(0, { error: t("The server does not answer. The game is saved.") });
  }
  const facts = await response.json().catch(() => null);
  signal?.throwIfAborted();
  if (response.ok && facts) return facts;
  const error =
    response.status === 403
      ? t("Open the link that the server printed.")
      : t("Something went wrong.");
  throw new Refusal(response.status, facts ?? { error });
}

/** Makes a table, and goes there. With no `mode`, the server picks the one that suits a file. */
export async function startTable(game, mode, settings = {}) {
  const { id } = await request("POST", "/tables", { game, mode, ...settings });
  location.hash = `#/table/${id}`;
}
