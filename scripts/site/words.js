// The text that the page needs before the game has loaded, from the same locales as the game's.
import { readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LANGUAGES = ["en", "ko", "ja", "zh"];

/** @type {(language: string, file: string) => FluentResource} */
const resource = (language, file) => new FluentResource(readFileSync(`locales/${language}/${file}.ftl`, "utf8"));

/**
 * What src/assets.rs compiles in of a language on the desktop alone.
 * @param {string} language
 */
export function gameMessages(language) {
  const files = readdirSync(`locales/${language}`).filter((file) => !["common.ftl", "page.ftl", "sheet.ftl"].includes(file));
  return files.map((file) => readFileSync(`locales/${language}/${file}`, "utf8").replace(/^#.*\n/gm, "")).join("");
}

/** @returns {Record<string, Record<string, string>>} */
export function pageWords() {
  const ids = ["title", "tagline", ...resource("en", "page").body.map((message) => message.id)];
  const tables = LANGUAGES.map((language) => {
    const bundle = new FluentBundle(language, { useIsolating: false });
    for (const file of ["common", "game", "page"]) bundle.addResource(resource(language, file));
    const entries = ids.map((id) => {
      const pattern = bundle.getMessage(id)?.value;
      if (!pattern) throw new Error(`locales/${language} has no ${id}`);
      // The page puts a room's code in.
      return [id, bundle.formatPattern(pattern, { code: "{code}" })];
    });
    return [language, Object.fromEntries(entries)];
  });
  return Object.fromEntries(tables);
}
