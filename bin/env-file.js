import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { parse } from "dotenv";
import { faultInEnvFile } from "./env-faults.js";

/** Endings of files that are not read, but where Next.js habits or Notepad may have put the settings. */
const NOT_READ = [".local", ".production", ".production.local", ".development", ".txt"];

/** @param {string} file */
const textOf = (file) =>
  existsSync(/* turbopackIgnore: true */ file)
    ? new TextDecoder().decode(readFileSync(/* turbopackIgnore: true */ file))
    : "";

/**
 * The file's settings, unless one of its lines would be read otherwise than it was meant.
 * @param {string} file
 * @param {Record<string, string | undefined>} environment
 */
function readEnvFile(file, environment) {
  const text = textOf(file);
  // Read as UTF-8, such a file would seem to hold no settings.
  if (text.includes("\0")) throw new Error(`${file}: is saved as UTF-16. Save it as UTF-8.`);
  const settings = parse(text);
  const fault = faultInEnvFile(text, settings, environment);
  if (fault) throw new Error(`${file}: ${fault}`);

  const stray = NOT_READ.find((ending) => parse(textOf(file + ending)).ACCESS_CODE);
  if (stray && (environment.ACCESS_CODE ?? settings.ACCESS_CODE) === undefined)
    throw new Error(`${file + stray}: sets ACCESS_CODE, but only ${file} is read. Move the line there.`);
  return settings;
}

/**
 * The environment outranks the file.
 * @param {string} file
 * @param {Record<string, string | undefined>} environment
 */
export function loadEnvFile(file, environment = process.env) {
  // Next would read the file again, and take a `$` in a password for a variable.
  environment.__NEXT_PROCESSED_ENV = "true";
  const settings = readEnvFile(file, environment);
  // No shell reads the file, so this would otherwise make a folder named "~".
  if (settings.DATA_DIR) settings.DATA_DIR = settings.DATA_DIR.replace(/^~(?=[\\/]|$)/, () => homedir());
  if (settings.ACCESS_CODE && environment.ACCESS_CODE?.trim() === "")
    console.warn(
      `ACCESS_CODE is empty in the environment, which outranks ${file}: anyone can become a guest.`,
    );
  for (const [name, value] of Object.entries(settings)) environment[name] ??= value;
}

/**
 * For a server that Next started by itself, whose own loader has read the file already.
 * @param {string} file
 * @param {Record<string, string | undefined>} environment
 */
export function checkAfterNext(file, environment = process.env) {
  const settings = readEnvFile(file, environment);
  const expanded = ["ACCESS_CODE", "AUTH_SECRET"].find(
    (name) => settings[name]?.includes("$") && settings[name] !== environment[name],
  );
  if (expanded) {
    throw new Error(
      `${file}: Next took the $ in ${expanded} for a variable. Start with \`npm start\`, or choose a value without $.`,
    );
  }
}
