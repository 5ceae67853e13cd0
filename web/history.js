// The browser's history and address. There is one entry for each time that Back does something in
// the game, so Back walks the game's own history and leaves the site only from the start screen.
import { tell, tellInput, wake } from "./news.js";

/** Also true for a tab that was discarded, and false for an address that was typed or followed. */
export const wasReloaded = history.state !== null;

/**
 * The entry that the page is at. The one that it was opened with is 0. A reload in the middle of a
 * jump comes back with the state of the entry ahead, and going back that far would leave the site.
 */
let index = Math.min(history.state?.depth ?? 0, window.navigation?.currentEntry?.index ?? Infinity);
history.replaceState({ depth: index }, "");
/** The last entry that is known to exist. */
let last = index;
/** Where the page's own jump is heading, until it has landed. @type {number | undefined} */
let landing;
/** Browsers skip a page's entries if it adds one after Back without being touched again. */
let mayAdd = true;
/** The fragment that this entry was last given, and the address that made. @type {[string, string] | undefined} */
let shown;

/** @param {string} fragment */
function setFragment(fragment) {
  if (shown?.[0] === fragment) return;
  history.replaceState({ depth: index }, "", location.pathname + location.search + fragment);
  shown = [fragment, location.href];
}

export function fragment() {
  return location.hash;
}

/**
 * @param {number} depth
 * @param {string} fragment with its `#`, or empty
 */
export function showAddress(depth, fragment) {
  if (landing !== undefined) return;
  // A jump takes a moment, in which Back would still start from here. Adding an entry takes none.
  const reachable = Math.min(depth, mayAdd ? index : last);
  if (reachable !== index) {
    landing = reachable;
    return history.go(reachable - index);
  }
  while (index < depth && mayAdd) {
    // Only the top entry names a room or a game, so that no earlier one opens it again.
    setFragment("");
    history.pushState({ depth: (last = ++index) }, "");
  }
  setFragment(fragment);
}

addEventListener("popstate", ({ state }) => {
  const from = landing ?? index;
  if (state?.depth === undefined) {
    // A link to this page was followed. Unless it was the same one again, it has a new entry.
    if (location.href !== shown?.[1]) last = ++index;
    history.replaceState({ depth: index }, "");
    tell({ fragment: location.hash });
  } else {
    index = state.depth;
    last = Math.max(last, index);
    mayAdd &&= index === landing;
    for (let step = index; step < from; step++) tellInput("back");
  }
  landing = shown = undefined;
  wake();
});
for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, () => (mayAdd = true), true);
