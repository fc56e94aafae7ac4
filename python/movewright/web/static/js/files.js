import { h } from "./dom.js";
import { t } from "./i18n.js";

const SIZE_LIMIT = 1_000_000;

/** The bytes go to the server as they are, since it knows the encodings that people save in. */
export async function toBase64(blob) {
  if (blob.size > SIZE_LIMIT) throw new Error(t("The file is over the limit of 1 MB."));
  // A browser refuses to read a file that was edited after it was chosen.
  const buffer = await blob.arrayBuffer().catch(() => {
    throw new Error(t("The file has changed or is gone. Choose it again."));
  });
  const bytes = new Uint8Array(buffer);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
