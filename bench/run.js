// `npm run bench`: sets up the product and the peers, then measures.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { build, install } from "../bin/set-up.js";

const read = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(new URL(manifest, import.meta.url)) && read(manifest).version === version;
};

await install({ withTestTools: true });
await build();
if (!Object.entries(read("package.json").dependencies).every(isInstalled)) {
  execSync("npm ci --ignore-scripts --loglevel=error", { cwd: import.meta.dirname, stdio: ["ignore", 2, 2] });
}

const { register } = await import("tsx/esm/api");
register();
await import("./main.ts");
