// English is its own key in the catalogue, which the server shares with the page.

import { preference, prefer } from "./preferences.js";

const catalogues = { en: {} };

export const language = () =>
  preference("language", navigator.language.startsWith("nl") ? "nl" : "en");

export const setLanguage = (code) => prefer("language", code);

export async function loadCatalogue(fetchMessages) {
  catalogues[language()] ??= await fetchMessages();
}

const lookUp = (key, context = "") => {
  const entries = catalogues[language()]?.[context] ?? {};
  return Object.hasOwn(entries, key) ? entries[key] : undefined;
};

/** A word in the form that the catalogue has for this context, if any. */
export const form = (word, context) => lookUp(word, context) ?? word;

const filled = (template, values) =>
  template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, context) =>
    context ? form(values[name], context) : values[name],
  );

export const t = (english, values = {}) => filled(lookUp(english) ?? english, values);

export const tn = (n, one, many, values = {}) =>
  filled((lookUp(one) ?? [one, many])[n === 1 ? 0 : 1], { n, ...values });

export const percent = (share) =>
  share.toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });

export const decimal = (number, digits = 1) =>
  number.toLocaleString(language(), { maximumFractionDigits: digits });

export const signed = (number) =>
  number.toLocaleString(language(), { signDisplay: "exceptZero", maximumFractionDigits: 1 });

export const listed = (words) => new Intl.ListFormat(language()).format(words);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
