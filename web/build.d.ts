/** What scripts/site compiles into the page. */
declare const BUILD: {
  /** Each file's address and unpacked size, by its name without the hash. */
  files: Record<string, { url: string; bytes: number }>;
  /** The page's own text, by language and message. */
  words: Record<string, Record<string, string>>;
};

/** What it compiles into old-browser.js: its message, by language. */
declare const OLD_BROWSER: Record<string, string>;

/** What it compiles into the service worker. */
declare const RELEASE: { version: string; urls: string[]; icon: string };

/** As in src/platform/notifications.rs. */
interface Notices {
  all: { topic: string; room?: string; title: string; body?: string }[];
  fallback: string;
  waiting: string[];
  shown: [string, string | null] | null;
}

/** What wasm-bindgen writes for crates/worker. */
declare module "engine-glue" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answer(job: string): string | undefined;
}

/** And for crates/picture-worker. */
declare module "picture-glue" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function make(job: Uint8Array): Uint8Array | undefined;
}
