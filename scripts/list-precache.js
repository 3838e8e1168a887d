// Turbopack builds the service worker, but cannot tell it which files the same build has made.
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fingerprint } from "../bin/fingerprint.js";

/** Scripts, styles, the icon and the Latin fonts. Other alphabets fall back on the device's own fonts. */
const NEEDED = /(^|\/)chunks\/.+\.(js|css)$|\.svg$|-latin-.+\.woff2$/;

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(path.sep, "/"))
    .sort();

/** @param {{ projectDir: string, distDir: string }} build */
export async function listPrecache({ projectDir, distDir }) {
  const built = path.join(distDir, "static");
  const hashed = filesIn(built).filter((name) => NEEDED.test(name));
  const entries = [
    ...hashed.map((name) => ({ url: `/_next/static/${name}`, revision: null })),
    ...filesIn(path.join(projectDir, "public", "vendor")).map((name) => ({
      url: `/vendor/${name}`,
      revision: fingerprint(projectDir, [`public/vendor/${name}`]),
    })),
    { url: "/offline", revision: randomUUID() },
  ];
  for (const name of filesIn(path.join(built, "service-worker")).filter((each) => each.endsWith(".js"))) {
    const worker = path.join(built, "service-worker", name);
    writeFileSync(worker, `self.PRECACHE=${JSON.stringify(entries)};\n${readFileSync(worker, "utf8")}`);
  }
}
