import { existsSync, readFileSync } from "node:fs";

/**
 * The environment outranks the file.
 * @param {string} file
 */
export async function loadEnvFile(file, environment = process.env) {
  // Next would read the file again, and take a `$` in a password for a variable.
  environment.__NEXT_PROCESSED_ENV = "true";
  if (!existsSync(file)) return;
  const text = new TextDecoder().decode(readFileSync(file));
  // Read as UTF-8, such a file would seem to hold no settings, and an access code would silently not apply.
  if (text.includes("\0")) throw new Error(`${file}: is saved as UTF-16. Save it as UTF-8.`);
  // Not a static import: a fresh clone gets here just after its packages are installed.
  const { parse } = await import("dotenv");
  for (const [name, value] of Object.entries(parse(text))) environment[name] ??= value;
}
