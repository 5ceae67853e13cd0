/** What scripts/site compiles into the page. */
declare const BUILD: {
  /** Each file's address and unpacked size, by its name without the hash. */
  files: Record<string, { url: string; bytes: number }>;
  /** The page's own text, by language and message. */
  words: Record<string, Record<string, string>>;
};

/** What it compiles into the service worker. */
declare const RELEASE: { version: string; urls: string[] };
