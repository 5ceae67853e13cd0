// Reloading the page by itself, for lost graphics or a new version, and the place that any reload
// returns to. src/resume.rs says what a place is.
import { wasReloaded } from "./history.js";
import { session } from "./web-storage.js";

const PLACE = "janggi:place";
/** Counts the starts that have not become playable. */
const STARTS = "janggi:starts";
/** Counts the reloads for lost graphics since the game last ran well. */
const RECOVERIES = "janggi:recoveries";
/** The version that the page was last reloaded for. */
const UPDATE = "janggi:update";
const MOST_IN_A_ROW = 3;
const RUNS_WELL_SECONDS = 30;
/** How long the player must have done nothing, for a new version to be taken up. */
const QUIET_SECONDS = 2;

/** @type {string | undefined} */
let notedPlace;
/** @type {string | undefined} */
let newVersion;
let isQuiet = false;
let isRecovering = false;
let quietTimer = 0;

/** Returns false if it has happened too often, or cannot be counted. @param {string} key */
function count(key) {
  const times = Number(session.get(key) ?? 0) + 1;
  return session.set(key, String(times)) && times <= MOST_IN_A_ROW;
}

export function takePlace() {
  return (count(STARTS) && wasReloaded && session.get(PLACE)) || "";
}

/**
 * Called in every frame.
 * @param {string} place
 * @param {boolean} isQuietNow
 */
export function notePlace(place, isQuietNow) {
  // An older place must not stand in for one that does not fit.
  if (place !== notedPlace && !session.set(PLACE, place)) session.set(PLACE, undefined);
  [notedPlace, isQuiet] = [place, isQuietNow];
  updateWhenQuiet();
}

export function notePlayable() {
  session.set(STARTS, undefined);
  const runsWell = () => isRecovering || session.set(RECOVERIES, undefined);
  setTimeout(runsWell, RUNS_WELL_SECONDS * 1000);
  for (const type of ["pointerup", "keydown"]) addEventListener(type, runsWell, { capture: true, once: true });
}

/** Returns false if it only follows from lost graphics. Otherwise the place may be its cause. */
export function noteCrash() {
  return !isRecovering && (session.set(PLACE, undefined), true);
}

/** Reloads as soon as the page is in view. Returns false if that has not helped the last times. */
export function recoverGraphics() {
  isRecovering = true;
  if (!count(RECOVERIES)) return false;
  const reload = () => document.hidden || location.reload();
  document.addEventListener("visibilitychange", reload);
  reload();
  return true;
}

function updateWhenQuiet() {
  clearTimeout(quietTimer);
  if (!newVersion || !isQuiet || session.get(UPDATE) === newVersion) return;
  quietTimer = window.setTimeout(() => session.set(UPDATE, newVersion) && location.reload(), QUIET_SECONDS * 1000);
}

/** Has the service worker keep the site for offline play, and look for new versions. */
export async function followVersions() {
  const { serviceWorker } = navigator;
  const { version } = document.documentElement.dataset;
  const ask = () => serviceWorker.controller?.postMessage(version);
  serviceWorker.addEventListener("controllerchange", ask);
  serviceWorker.onmessage = ({ data }) => {
    newVersion = data === version ? undefined : data;
    updateWhenQuiet();
  };
  const registration = await serviceWorker.register("service-worker.js");
  ask();
  // An installed game can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
