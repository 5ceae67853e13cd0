// The language that the game will start in, worked out before the game has loaded.
import { local } from "./web-storage.js";

const CHOSEN = "janggi:language";

/** @param {(string | undefined)[]} chosen */
function firstKnown(...chosen) {
  const asked = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [...chosen, ...asked].find((code) => code && Object.keys(BUILD.words).includes(code)) ?? "en";
}

export function firstLanguage() {
  // Release 0.1.0's settings are there until the game has migrated them.
  return firstKnown(local.get(CHOSEN), local.get("janggi/settings.json")?.match(/"language":\s*"(\w\w)"/)?.[1]);
}

/** @param {string} language that the game speaks now */
export function rememberLanguage(language) {
  const chosen = language === firstKnown() ? undefined : language;
  if (local.get(CHOSEN) !== chosen) local.set(CHOSEN, chosen);
}
