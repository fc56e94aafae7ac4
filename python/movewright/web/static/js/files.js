import { h } from "./dom.js";
import { t } from "./i18n.js";

/** The bytes go to the server as they are, since it knows the encodings that people save in. */
export function toBase64(blob, megabytes = 1) {
  return new Promise((resolve, reject) => {
    if (blob.size > megabytes * 1e6)
      throw new Error(t("The file is over the limit of {n} MB.", { n: megabytes }));
    const reader = new FileReader();
    reader.onload = () => resolve(blob.size ? reader.result.split(",").at(-1) : "");
    // A browser refuses to read a file that was edited after it was chosen.
    reader.onerror = () =>
      reject(new Error(t("The file has changed or is gone. Choose it again.")));
    reader.readAsDataURL(blob);
  });
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
