// Whether this browser is recent enough. docs/hosting.md has the versions.

/** A module with one type, `(func (param externref))`. The game's own use nothing newer. */
const SAMPLE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x6f, 0];
/** The first only marks Firefox 102, the oldest that the scripts are built for. */
const NEEDED = ["TransformStream", "ResizeObserverEntry", "PointerEvent"];

export function isRecentEnough() {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(SAMPLE)));
    return "compileStreaming" in WebAssembly && NEEDED.every((name) => name in window);
  } catch {
    return false;
  }
}
