import { spawn } from "node:child_process";
import { once } from "node:events";
import { program } from "./common.js";

/** Starts janggi-server, and gives its address, its output and a way to stop it. */
export async function startServer(context, options, listen = "127.0.0.1:0") {
  const child = spawn(program("janggi-server"), ["--listen", listen, ...options]);
  const server = { child, output: "" };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (server.output += text));
  const exited = once(child, "exit");
  server.stop = (signal = "SIGKILL") => (child.kill(signal), exited);
  context.after(() => server.stop());
  await Promise.race([once(child.stdout, "data"), exited]);
  server.url = server.output.match(/Listening on (\S+)/)?.[1];
  if (!server.url) throw new Error(server.output);
  return server;
}
