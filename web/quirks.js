// What this browser does differently. None of it can be tested for, so it is told by the browser's name.
const name = navigator.userAgent;

const isWebKit = /AppleWebKit/.test(name) && !/Chrome\/|Android/.test(name);
const isMac = isWebKit && /Macintosh/.test(name);
// An iPad calls itself a Mac. On iOS every browser is WebKit.
const isIos = /iPhone|iPad|iPod/.test(name) || (isMac && navigator.maxTouchPoints > 1);
const isInstalled = Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/** Android marks its web views. Those of iOS leave out Safari's name, or add their app's. */
export const isWebView =
  /; wv\)|KAKAOTALK|NAVER\(inapp|\bLine\/|FBAN|FBAV|Instagram|MicroMessenger/.test(name) || (isIos && !isInstalled && !/Safari\//.test(name));

/** The `Quirks` of src/platform/quirks.rs, as JSON. */
export function quirks() {
  const installPlace = isIos ? "home_screen" : isMac ? "dock" : null;
  return JSON.stringify({
    lacks_file_drop: matchMedia("(pointer: coarse)").matches,
    is_web_view: isWebView,
    erases_unless_in: isInstalled ? null : installPlace,
  });
}

/**
 * Each chat app has its own way out of its web view. One that has none ignores this.
 * @param {string} link
 */
export function openInBrowser(link) {
  const url = new URL(link);
  if (/KAKAOTALK/.test(name)) {
    location.href = `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
  } else if (/\bLine\//.test(name)) {
    url.searchParams.set("openExternalBrowser", "1");
    location.href = url.href;
  } else {
    location.href = isIos ? `x-safari-${link}` : `${link.replace(/^\w+/, "intent")}#Intent;scheme=${url.protocol.slice(0, -1)};end`;
  }
}
