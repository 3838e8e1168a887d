import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

const NOT_A_SOURCE = /\.test\.tsx?$|^generated$|^\.DS_Store$/;

/**
 * A digest of these files and folders, by content: a copy or a change of branch alone causes no rebuild.
 * @param {string} root
 * @param {string[]} names
 */
export function fingerprint(root, names) {
  const hash = createHash("sha256");
  /** @param {string} name */
  function add(name) {
    const file = path.join(root, name);
    const entry = statSync(file, { throwIfNoEntry: false });
    if (!entry || NOT_A_SOURCE.test(path.basename(name))) return;
    if (!entry.isDirectory()) return void hash.update(name).update(readFileSync(file));
    for (const child of readdirSync(file).sort()) add(path.join(name, child));
  }
  for (const name of names) add(name);
  return hash.digest("hex");
}
