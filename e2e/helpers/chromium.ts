import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const folders = process.env.PATH?.split(delimiter) ?? [];

export const launchOptions = {
  /** Where PATH has none, Playwright uses its own. */
  executablePath: NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
