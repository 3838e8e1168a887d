#!/usr/bin/env node
// This file must parse on a Node that is too old, so everything else is imported after the check.
import { readFileSync } from "fs";

const { version, engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const needed = engines.node.replace(">=", "");

if (process.versions.node.localeCompare(needed, "en", { numeric: true }) < 0) {
  console.error(
    `Tripwright needs Node ${needed} or later, and this is ${process.versions.node}. See https://nodejs.org.`,
  );
  process.exit(1);
}

import("./command.js")
  .then(({ command }) => command(process.argv.slice(2), version))
  .catch((error) => {
    console.error(`Tripwright cannot start.\n${error.message}`);
    process.exit(1);
  });
