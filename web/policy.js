// Safari 15 runs WebAssembly only where `eval` is allowed, and takes no WebSocket for 'self'. So the
// policy in index.html allows both, and a second one takes back all that this browser can do without.

export function narrowPolicy() {
  // Neither can be tested for, but each engine had both by the time it had these two.
  const isRecent = "inert" in HTMLElement.prototype && CSS.supports("overflow", "clip");
  const { server } = document.documentElement.dataset;
  const origins = server ? [new URL(server).origin] : isRecent ? [] : [location.origin];
  const sources = origins.flatMap((origin) => [origin, origin.replace("http", "ws")]);
  const directives = [["connect-src 'self'", ...sources].join(" ")];
  if (isRecent) directives.push("script-src 'self' 'wasm-unsafe-eval'");
  const policy = { httpEquiv: "Content-Security-Policy", content: directives.join("; ") };
  document.head.append(Object.assign(document.createElement("meta"), policy));
}
