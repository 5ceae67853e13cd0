// Loads the game behind a cover that shows progress, or why it cannot run.
import { manageSpeaker } from "./audio.js";
import { canvas, prepareCanvas } from "./canvas.js";
import { showTheme } from "./controls.js";
import * as cover from "./cover.js";
import { Download, compile, preload } from "./download.js";
import { roomCode, startKnocking } from "./invitation.js";
import * as page from "./page.js";
import { firstLanguage } from "./language.js";
import "./pointer.js";
import { narrowPolicy } from "./policy.js";
import { recoverGraphics } from "./reloading.js";
import { isRecentEnough } from "./support.js";
import "./taps.js";

async function start() {
  narrowPolicy();
  showTheme(matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
  const language = firstLanguage();
  cover.speak(language);
  cover.say("page-loading");
  if (!isRecentEnough()) return cover.fail("page-old-browser");
  if (!prepareCanvas()) return cover.fail("page-no-webgl");
  canvas.addEventListener("webglcontextlost", () => recoverGraphics() || cover.fail("page-lost-graphics"));
  manageSpeaker();
  Object.assign(window, { janggiPage: page });
  cover.nameRoom(roomCode());
  startKnocking();
  // So that the database is open by the time that the game needs it.
  page.keys("").catch(() => {});

  const own = [`${language}-regular.ttf`, `${language}-bold.ttf`, `${language}.txt`].filter((name) => name in BUILD.files);
  const download = new Download(["janggi.wasm", ...own], cover.showProgress);
  let glue, module;
  try {
    [glue, module] = await Promise.all([
      import(new URL(BUILD.files["janggi.js"].url, location.href).href),
      download.get("janggi.wasm", compile),
      ...own.map((name) => preload(name, download)),
    ]);
  } catch (error) {
    return cover.fail(error instanceof WebAssembly.CompileError ? "page-old-browser" : "page-no-download");
  }
  cover.say("page-starting");
  // A trap, such as running out of memory, does not pass through Rust's panic hook.
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && page.crashed());
  await glue.default({ module_or_path: module });
}

start().catch((error) => {
  page.crashed();
  throw error;
});
