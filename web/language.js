import { read } from "./storage.js";

/** The language that the game will start in, worked out as the game does, before it has loaded. */
export function firstLanguage() {
  const asked = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [chosen(), ...asked].find((code) => Object.keys(BUILD.words).includes(code)) ?? "en";
}

function chosen() {
  try {
    return JSON.parse(read("settings.json") ?? "{}").language;
  } catch {
    // The game reports damaged settings.
    return undefined;
  }
}
