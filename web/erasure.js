// Whether the browser may erase the storage, and installing the game, which keeps it from that.
import { tell } from "./news.js";
import { quirks } from "./quirks.js";
import { local } from "./web-storage.js";

const HAS_ASKED = "janggi:asked-to-persist";

let mayEvict = false;
/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;

const report = () => tell({ quirks: { ...JSON.parse(quirks()), may_evict: mayEvict, can_install: !!installOffer } });

/** @param {Promise<boolean> | undefined} answer a page on plain http cannot ask */
async function hear(answer) {
  mayEvict = !(await answer?.catch(() => false));
  report();
}

export function persist() {
  local.set(HAS_ASKED, "yes");
  hear(navigator.storage?.persist?.());
}

export function install() {
  installOffer?.prompt?.().catch(() => {});
  installOffer = undefined;
  report();
}

if (local.get(HAS_ASKED)) hear(navigator.storage?.persisted?.());
addEventListener("beforeinstallprompt", (event) => {
  installOffer = event;
  report();
});
addEventListener("appinstalled", persist);
