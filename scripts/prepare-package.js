// npm runs `prepare` after every install too. Only `npm pack` and an install from a git URL need dist/.
import { cpSync, rmSync } from "node:fs";
import { buildNow, generate, install } from "../bin/set-up.js";

const { _PACOTE_NO_PREPARE_: fromGit, npm_command: npmCommand } = process.env;

/**
 * npm drops symbolic links from a package. The app resizes no images, and a developer's .env is their own.
 * @param {string} from
 * @param {string} to
 */
function copy(from, to) {
  /** @param {string} file */
  const filter = (file) => !/node_modules[\\/](sharp|@img)$|[\\/]\.env(\.\w+)*$/.test(file);
  cpSync(from, to, { recursive: true, dereference: true, filter });
}

if (fromGit || npmCommand === "pack" || npmCommand === "publish") {
  await install();
  await generate();
  rmSync("dist", { recursive: true, force: true });
  await buildNow({ STANDALONE: "1" });
  copy(".next/standalone", "dist");
  copy(".next/static", "dist/.next/static");
  copy("public", "dist/public");
  // `next start` does not serve a standalone build, so the next `npm start` makes its own.
  rmSync(".next/BUILD_ID");
}
