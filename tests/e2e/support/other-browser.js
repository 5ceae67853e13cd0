// A `Visitor` in Firefox or WebKitGTK. It taps, reads names and looks at pixels as the one in Chromium does.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { Visitor } from "./browser.js";
import { screenshotPath, until } from "./common.js";
import { Desktop } from "./desktop.js";

const DELIBERATE = "Thrown by the test";

export class OtherVisitor extends Visitor {
  /** `open` is one of drivers.js. Any error in the page fails the test. */
  static async arrive(context, open) {
    const { env } = await Desktop.start(context);
    const page = await open(context, env, { width: 800, height: 600 });
    // A hook that fails skips those after it, so this one is put last.
    context.after(() => context.after(() => assert.deepEqual(page.errors().filter((error) => !error.includes(DELIBERATE)), [])));
    return Object.assign(new OtherVisitor(), { page, origins: new Set() });
  }

  get errors() {
    return this.page.errors();
  }

  /** Or a list of no errors would mean nothing. */
  async checkErrorsAreSeen() {
    await this.page.evaluate((text) => {
      addEventListener("test", () => { throw new Error(text); });
      dispatchEvent(new Event("test"));
    }, DELIBERATE);
    await until("the error", () => this.frames().then(() => this.errors.some((error) => error.includes(DELIBERATE))));
  }

  texts(selector) {
    return this.page.evaluate((selector) => [...document.querySelectorAll(selector)].map((view) => view.textContent), selector);
  }

  playable() {
    const what = async () => `the game, at "${await this.texts("[role=alert]")}" ${this.errors}`;
    return until(what, () => this.page.evaluate(() => document.querySelector("#cover")?.hidden));
  }

  async keep(name) {
    writeFileSync(screenshotPath(name), await this.page.screenshot());
  }

  centre(name) {
    const find = (name) => {
      const box = document.querySelector(`button[aria-label="${name}"]`)?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    return until(() => `the button "${name}" ${this.errors}`, () => this.page.evaluate(find, name));
  }

  announced() {
    return this.texts("[role=log] p");
  }

  title() {
    return this.page.evaluate(() => document.title);
  }
}
