// English is its own key. Each game adds the Dutch for its own sentences.

import { DUTCH } from "./nl.js";
import { preference, prefer } from "./preferences.js";

const dutch = { ...DUTCH };

export const addDutch = (words) => Object.assign(dutch, words);

export const language = () =>
  preference("language", navigator.language.startsWith("nl") ? "nl" : "en");

export const setLanguage = (code) => prefer("language", code);

export function t(english, values = {}) {
  const pattern = language() === "nl" ? (dutch[english] ?? english) : english;
  return pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const tn = (n, one, many, values = {}) => t(n === 1 ? one : many, { n, ...values });

export const percent = (share) =>
  share.toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });

export const signed = (number) =>
  number.toLocaleString(language(), { signDisplay: "exceptZero", maximumFractionDigits: 1 });

export const listed = (words) => new Intl.ListFormat(language()).format(words);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
