// The folder that the site is written to.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

/** @param {string | Uint8Array} content */
export const fingerprint = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

export class Output {
  /** @type {Record<string, { url: string, bytes: number }>} */
  files = {};
  /** @type {Record<string, number>} */
  packedBytes = {};

  /**
   * @param {string} folder emptied first, if it holds an earlier build
   * @param {boolean} quick
   */
  constructor(folder, quick) {
    const isOurs = existsSync(join(folder, "files")) && existsSync(join(folder, "manifest.webmanifest"));
    if (existsSync(folder) && readdirSync(folder).length > 0 && !isOurs) {
      throw new Error(`${folder} holds other files; choose an empty folder`);
    }
    for (const name of isOurs ? readdirSync(folder) : []) {
      if (/^(files$|index\.html|manifest\.|service-worker\.|licences\.)/.test(name)) rmSync(join(folder, name), { recursive: true });
    }
    this.folder = folder;
    this.quick = quick;
  }

  /**
   * Writes a file, and its .br and .gz copies.
   * @param {string} url
   * @param {string | Uint8Array} content
   */
  write(url, content) {
    const path = join(this.folder, url);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    this.packedBytes[url] = Buffer.byteLength(content);
    if (url.endsWith(".png")) return;
    const params = { [constants.BROTLI_PARAM_QUALITY]: this.quick ? 3 : 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
    const packed = brotliCompressSync(content, { params });
    writeFileSync(`${path}.br`, packed);
    writeFileSync(`${path}.gz`, gzipSync(content, { level: this.quick ? 1 : 9 }));
    this.packedBytes[url] = packed.length;
  }

  /**
   * Writes a file under a name that changes with its content, and returns that address.
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  writeHashed(name, content) {
    const { name: stem, ext } = parse(name);
    const url = `files/${stem}.${fingerprint(content)}${ext}`;
    this.write(url, content);
    this.files[name] = { url, bytes: Buffer.byteLength(content) };
    return url;
  }

  /** @param {string} path */
  copyHashed(path) {
    return this.writeHashed(parse(path).base, readFileSync(path));
  }
}
