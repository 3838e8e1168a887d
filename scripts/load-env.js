// For `--import`: some modules read the settings as they load, so .env must come before any of them.
import { loadEnvFile } from "../bin/env-file.js";

loadEnvFile(".env");
// Some recorded streams are broken on purpose, and their warnings would bury the figures.
process.env.LOG_LEVEL ??= "error";
