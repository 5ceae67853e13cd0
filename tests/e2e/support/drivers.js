// Firefox and WebKitGTK as a system installs them, which Playwright cannot drive. Each gets a window
// on the given display, and is given the few methods of Playwright's page that a `Visitor` needs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { SITE, scratchFolder, until } from "./common.js";

// Neither browser can be told to call nobody.
if (!process.env.JANGGI_ISOLATED) throw new Error("Run this through scripts/isolated");

/** Nothing else listens in this namespace. */
const WEBKIT_PORT = 4444;
const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "intl.accept_languages": "en-US",
  "network.proxy.type": 0,
  "browser.shell.checkDefaultBrowser": false,
};

/** In a process group of its own, since a browser is many processes. */
function start(context, command, options, env) {
  const child = spawn(command, options, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  child.output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (child.output += text));
  context.after(async () => {
    process.kill(-child.pid, "SIGKILL");
    await exited;
  });
  return child;
}

function clicking({ x, y }) {
  const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
  return [{ type: "pointer", id: "mouse", actions }];
}

const call = (script, argument) => `(${script})(${JSON.stringify(argument)})`;

/** By WebDriver BiDi. */
export async function openFirefox(context, env, { width, height }) {
  const profile = scratchFolder();
  const preferences = Object.entries(FIREFOX_PREFERENCES).map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`);
  writeFileSync(join(profile, "user.js"), preferences.join(""));
  const program = execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim();
  const firefox = start(context, program, ["--profile", profile, "--no-remote", "--remote-debugging-port", "0", "about:blank"], env);
  const portFile = join(profile, "WebDriverBiDiServer.json");
  const port = await until(() => `Firefox: ${firefox.output}`, () => existsSync(portFile) && readFileSync(portFile, "utf8").match(/"ws_port": *(\d+)\s*}/)?.[1]);
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await once(socket, "open");

  const [errors, waiting] = [[], new Map()];
  let lastId = 0;
  socket.on("message", (text) => {
    const { id, method, params, error, message, result } = JSON.parse(text);
    if (method === "log.entryAdded" && params.level === "error") errors.push(params.text);
    if (error) waiting.get(id)?.reject(new Error(`${error}: ${message}`));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  socket.on("close", () => waiting.forEach(({ reject }) => reject(new Error(`Firefox has gone: ${firefox.output}`))));
  const send = (method, params) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      socket.send(JSON.stringify({ id: lastId, method, params }), (error) => error && reject(error));
    });
  await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  const tab = { context: (await send("browsingContext.getTree", {})).contexts[0].context };
  await send("browsingContext.setViewport", { ...tab, viewport: { width, height } });
  return {
    errors: () => errors,
    goto: (url) => send("browsingContext.navigate", { ...tab, url, wait: "interactive" }),
    reload: () => send("browsingContext.reload", { ...tab, wait: "interactive" }),
    screenshot: async () => Buffer.from((await send("browsingContext.captureScreenshot", tab)).data, "base64"),
    mouse: { click: (x, y) => send("input.performActions", { ...tab, actions: clicking({ x, y }) }) },
    async evaluate(script, argument) {
      const expression = `Promise.resolve(${call(script, argument)}).then((value) => JSON.stringify(value ?? null))`;
      const { result, exceptionDetails } = await send("script.evaluate", { expression, target: tab, awaitPromise: true });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
  };
}

function recordErrors() {
  const record = (error) => (localStorage.errors = `${localStorage.errors ?? ""}${error}\n`);
  addEventListener("error", (event) => record(event.error ?? event.message ?? "A file is missing"), true);
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => record(`${event.effectiveDirective} forbids ${event.blockedURI}`));
  console.error = (...parts) => record(parts.join(" "));
}

/** WebKit's driver has no log, and can run no script ahead of the page's. So this copy keeps its own. */
export function siteThatRecordsErrors() {
  const folder = scratchFolder();
  cpSync(SITE, folder, { recursive: true, filter: (path) => !path.includes("index.html") });
  writeFileSync(join(folder, "errors.js"), call(recordErrors));
  writeFileSync(join(folder, "index.html"), readFileSync(join(SITE, "index.html"), "utf8").replace("<title>", '<script src="errors.js"></script><title>'));
  return folder;
}

/** By WebDriver. It sees the errors of `siteThatRecordsErrors`. */
export async function openWebKit(context, env, { width, height }) {
  // On Linux, WebKit signals every thread after it compiles some WebAssembly, and in 2.50 the signal can
  // overwrite a running function's stack. With this it waits for its compiler.
  const driver = start(context, "WebKitWebDriver", [`--port=${WEBKIT_PORT}`], { ...env, JSC_useConcurrentJIT: "false" });
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${WEBKIT_PORT}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${driver.output}`);
    return value;
  };
  await until(() => `WebKitWebDriver: ${driver.output}`, () => send("status").catch(() => false));
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { args: ["--automation"] } } } });
  const command = (path, body) => send(`session/${sessionId}/${path}`, body);
  await command("window/rect", { width, height });
  let errors = "";
  return {
    errors: () => errors.split("\n").filter(Boolean),
    goto: (url) => command("url", { url }),
    reload: () => command("refresh", {}),
    screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
    mouse: { click: (x, y) => command("actions", { actions: clicking({ x, y }) }) },
    async evaluate(script, argument) {
      const body = `return Promise.all([${call(script, argument)}, location.host && localStorage.errors])`;
      const [value, recorded] = await command("execute/sync", { script: body, args: [] });
      errors = recorded || errors;
      return value;
    },
  };
}
