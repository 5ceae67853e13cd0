// The built site in a real Chromium, observed through pixels, the title and the accessibility tree.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { PATIENCE, scratchFolder, screenshotPath, until } from "./common.js";
import { findBoard, pointOn, sideOn } from "./sight.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Milliseconds between two taps that are not meant as a double tap. */
const BETWEEN_TAPS = 450;

export const CHROMIUM = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

const ARGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];

export async function launchBrowser(extra = [], executablePath = CHROMIUM) {
  return chromium.launch({ executablePath, args: [...ARGS, ...extra] });
}

/** A browser with one profile on disk. Each visitor starts it anew, once the last has been killed. */
export function browserOnDisk() {
  const folder = scratchFolder();
  const isRunning = () => spawnSync("pgrep", ["-f", `user-data-dir=${folder}`]).status === 0;
  return {
    newContext: (options) => chromium.launchPersistentContext(folder, { ...options, executablePath: CHROMIUM, args: ARGS }),
    async kill() {
      execFileSync("pkill", ["-KILL", "-f", `user-data-dir=${folder}`]);
      await until("the browser to end", () => !isRunning());
    },
  };
}

/** Run it in a page. Each transaction then ends so much later. */
export function delayDatabase(milliseconds) {
  Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
    set(listener) { this.addEventListener("complete", () => setTimeout(listener, milliseconds)); },
  });
}

export class Visitor {
  /** A fresh profile. Any console error, and any request to an origin not listed, fails the test. */
  static async arrive(context, browser, { expectedErrors = /$^/, origins = [], ...options } = {}) {
    const visitor = new Visitor();
    visitor.profile = await browser.newContext({ viewport: { width: 800, height: 600 }, locale: "en-US", ...options });
    visitor.profile.setDefaultTimeout(PATIENCE * 1000);
    Object.assign(visitor, { touch: options.hasTouch, errors: [], requests: [], origins: new Set(origins) });
    visitor.profile.on("request", (request) => visitor.requests.push(request));
    visitor.profile.on("console", (message) => message.type() === "error" && visitor.errors.push(message.text()));
    visitor.profile.on("weberror", (error) => visitor.errors.push(String(error.error().stack)));
    visitor.page = await visitor.profile.newPage();
    context.after(async () => {
      await visitor.profile.close();
      // A hook that fails skips those after it, and a browser left open would hang the run. So these go last.
      context.after(() => {
        assert.deepEqual(visitor.errors.filter((error) => !expectedErrors.test(error)), []);
        const fetched = visitor.requests.map((request) => request.url()).filter((url) => url.startsWith("http"));
        assert.deepEqual(fetched.filter((url) => !visitor.origins.has(new URL(url).origin)), []);
      });
    });
    return visitor;
  }

  /** Another tab of the same browser. */
  async newTab() {
    return Object.assign(Object.create(this), { page: await this.profile.newPage(), devtools: undefined });
  }

  async go(url) {
    this.origins.add(new URL(url).origin);
    await this.page.goto(url, { waitUntil: "commit" });
  }

  async open(url) {
    await this.go(url);
    await this.playable();
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    await this.playable();
  }

  async playable() {
    await this.page.getByRole("img").waitFor();
    await this.page.getByRole("progressbar").waitFor({ state: "hidden" });
    assert.equal(await this.page.getByRole("alert").count(), 0, this.errors.join("\n"));
  }

  async look(scale = "css") {
    return PNG.sync.read(await this.page.screenshot({ scale }));
  }

  keep(name) {
    return this.page.screenshot({ path: screenshotPath(name) });
  }

  board() {
    return until("the board", async () => findBoard(await this.look()));
  }

  async tap({ x, y }) {
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.lastTap = Date.now();
  }

  /** Waits until the next tap cannot be taken for half of a double tap. */
  pause() {
    return sleep(Math.max(0, (this.lastTap ?? 0) + BETWEEN_TAPS - Date.now()));
  }

  /** Two touches 150 ms apart by their own times, with frames between them however slow those are. */
  async doubleTap(spot) {
    await this.pause();
    this.devtools ??= await this.profile.newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const offset of [0, 0.15]) {
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp: start + offset });
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + offset + 0.03 });
      await this.frames();
      await sleep(150);
    }
    this.lastTap = Date.now();
  }

  async centre(name) {
    // The focus scrolls to a button that is out of view.
    if (await this.button(name).evaluate((view) => view.style.clipPath && (view.focus(), true))) {
      await until(`${name} to come into view`, () => this.button(name).evaluate((view) => !view.style.clipPath));
    }
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Taps buttons where they are drawn. */
  async choose(...names) {
    for (const name of names) {
      await this.pause();
      await this.tap(await this.centre(name));
      await this.frames();
    }
  }

  /** Headless Chromium never hides a tab, so this does to the page what hiding would. */
  hide() {
    return this.page.evaluate(() => {
      const [request, held] = [requestAnimationFrame, []];
      const setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      window.requestAnimationFrame = (callback) => held.push(callback);
      window.showAgain = () => {
        window.requestAnimationFrame = request;
        held.forEach((callback) => request(callback));
        setHidden(false);
      };
      setHidden(true);
    });
  }

  show() {
    return this.page.evaluate(() => window.showAgain());
  }

  async press(...keys) {
    for (const key of keys) {
      // Enter twice in a moment would be one press.
      const activates = key === "Enter" || key === "Space";
      if (activates) await sleep(Math.max(0, (this.lastEnter ?? 0) + BETWEEN_TAPS - Date.now()));
      await this.page.keyboard.press(key);
      this.lastEnter = activates ? Date.now() : 0;
      await this.frames();
    }
  }

  frames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Sends the fingers that are down, by their ids. */
  async fingers(type, ...touchPoints) {
    this.devtools ??= await this.profile.newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async move(names, { flipped = false, drag = false } = {}) {
    const board = await this.board();
    const [from, to] = names.map((name) => pointOn(board, name, flipped));
    const { mouse } = this.page;
    await this.pause();
    if (!drag) {
      await this.tap(from);
      await this.tap(to);
    } else if (this.touch) {
      await this.fingers("touchStart", from);
      await this.fingers("touchMove", to);
      await this.fingers("touchEnd");
    } else {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      await mouse.up();
    }
  }

  sees(side, name, flipped = false) {
    return until(`${side} on ${name}`, async () => {
      const image = await this.look();
      const board = findBoard(image);
      return board && sideOn(image, board, name, flipped) === side;
    });
  }

  announced() {
    return this.page.getByRole("log").locator("p").allTextContents();
  }

  /** Waits until one of the latest announcements has this text. */
  hears(text, latest = 3) {
    const heard = async () => (await this.announced()).slice(-latest);
    return until(async () => `"${text}" in ${await heard()} ${this.errors}`, async () => (await heard()).some((line) => line.includes(text)));
  }

  title() {
    return this.page.title();
  }

  titled(text) {
    return until(async () => `"${text}" in "${await this.title()}" ${this.errors}`, async () => (await this.title()).includes(text));
  }

  /** Presses a button that may be folded into More. */
  async find(name) {
    if (!(await this.button(name).count())) await this.choose("More");
    await this.choose(name);
  }

  /** Waits until the screen has this text. */
  shows(text) {
    const shown = () => this.page.locator("#controls").textContent();
    return until(async () => `"${text}" in "${await shown()}" ${this.errors}`, async () => (await shown()).includes(text));
  }

  /** Call it before the page opens. `isDirect` then tells whether a WebRTC channel carries packets. */
  watchWebRtc() {
    return this.profile.addInitScript(() => {
      const { createDataChannel } = RTCPeerConnection.prototype;
      RTCPeerConnection.prototype.createDataChannel = function (...options) {
        const channel = createDataChannel.apply(this, options);
        channel.addEventListener("message", () => (window.directPackets = (window.directPackets ?? 0) + 1));
        return channel;
      };
    });
  }

  isDirect() {
    // Past the handshake.
    return until("WebRTC", () => this.page.evaluate(() => window.directPackets > 6));
  }

  /** Until it is called with false or the page is reloaded, the database takes nothing. */
  fillStorage(isFull = true) {
    return this.page.evaluate((isFull) => {
      window.put ??= IDBObjectStore.prototype.put;
      const refuse = () => { throw new DOMException("Full", "QuotaExceededError"); };
      IDBObjectStore.prototype.put = isFull ? refuse : window.put;
    }, isFull);
  }

  /** Call it before the page opens. */
  blockStorage() {
    return this.profile.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get: () => { throw new DOMException("Denied", "SecurityError"); } });
      }
    });
  }

  loseGraphics() {
    return this.page.evaluate(() => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  }

  /** Waits until the page has reloaded by itself because of that. */
  async reloadsAfter(cause) {
    await Promise.all([this.page.waitForEvent("domcontentloaded"), cause()]);
    await this.playable();
  }

  async startGame() {
    await this.choose("On one device", "Next", "Start");
    await this.hears("Cho to move", 1);
  }
}
