// Finds mistakes in a .env file. dotenv silently accepts a malformed line, which can leave the app unprotected.
import { parse } from "dotenv";
import { distance } from "fastest-levenshtein";

/** Settings that control access, spending and where data goes, so a mistake in one stops the start. */
// prettier-ignore
export const GUARDS = [
  "ACCESS_CODE", "AUTH_SECRET", "HOST", "APP_URL", "TRUSTED_PROXIES", "RATE_LIMITS", "DAILY_TOKENS",
  "DAILY_TOKENS_PER_VISITOR", "OFFLINE", "DATA_DIR", "DATABASE_URL", "OPENAI_BASE_URL", "AGENT_URL",
  "MODEL_KEY_SECRET",
];
/** Any text is valid in these, so no later check would notice a part of it missing. */
const SECRETS = ["ACCESS_CODE", "AUTH_SECRET", "MODEL_KEY_SECRET"];

const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)\s*[=:](.*)$/s;
const QUOTED = /^(["'`]).*\1\s*(#.*)?$/;
/** Only a `#` with a space before it, and a space and a word after it, is surely a comment. */
const HASH_IN_SECRET = /^[^#]*((?<!\s)#|#(?!\s+\p{L}))/u;
const VARIABLE = /\$[{(]|^"?(\$[A-Z_]+|%[A-Z_]+%)"?$/;
const ANOTHER_SETTING = new RegExp(`(${GUARDS.join("|")})=`);
/** What `echo … >> .env` leaves where the file's last line was a comment without a line break. */
const GLUED_TO_COMMENT = /[^\s#"'`(](ACCESS_CODE|AUTH_SECRET)=\S/;

/** @param {string} name */
const lettersOf = (name) => name.toUpperCase().replace(/[^A-Z]/g, "");

/**
 * The guard that a name was probably meant to be. The file may also hold other programs' settings.
 * @param {string} name
 */
function guardLike(name) {
  const letters = lettersOf(name);
  if (/ACCESSCODE|INVITECODE|PASSCODE/.test(letters)) return "ACCESS_CODE";
  return GUARDS.find((guard) => {
    const wanted = lettersOf(guard);
    return distance(letters, wanted) <= (wanted.length >= 9 ? 2 : wanted.length >= 7 ? 1 : 0);
  });
}

/**
 * @param {string} name
 * @param {string} written What follows the equals sign.
 * @param {string} value What dotenv makes of it.
 */
function faultInValue(name, written, value) {
  const isQuoted = QUOTED.test(written);
  const isSecret = SECRETS.includes(name);
  const swallowed = ANOTHER_SETTING.exec(value)?.[1];
  if (swallowed) return `has ${swallowed} inside the value of ${name}. Give it a line of its own.`;
  if (!GUARDS.includes(name)) return undefined;

  if (!isQuoted && /^["'`]/.test(written)) return `opens a quote in ${name} that does not close at its end.`;
  if (/^[“”„‘’«]/.test(written)) return `has curly quotes around ${name}. Use straight ones.`;
  if (!isQuoted && (isSecret ? HASH_IN_SECRET : /^#\S|\S#/).test(written))
    return `has a # in ${name}, and the rest would be taken for a comment. Put the value in quotes.`;
  if (value.includes("\uFFFD")) return `has a letter in ${name} that is not UTF-8. Save the file as UTF-8.`;
  if (isSecret && !written.startsWith("'") && VARIABLE.test(written))
    return `has a variable in ${name}, which is not expanded. Write the value itself, in single quotes.`;
  if (name === "ACCESS_CODE" && !value.trim())
    return "leaves ACCESS_CODE empty, which lets anyone in. Give it a value, or remove the line.";
  return undefined;
}

/**
 * The first line that would not do what it says, and why. No value is repeated: it may be a secret.
 * @param {string} text
 * @param {Record<string, string>} settings What dotenv makes of the whole text.
 * @param {Record<string, string | undefined>} environment
 */
export function faultInEnvFile(text, settings, environment) {
  const spanning = Object.values(settings).filter((value) => value.includes("\n"));

  /** @param {string} line */
  function faultIn(line) {
    if (line.startsWith("#")) {
      const glued = GLUED_TO_COMMENT.exec(line)?.[1];
      return glued && `has ${glued} at the end of a comment. Give it a line of its own.`;
    }
    const [[name, value] = ["", ""]] = Object.entries(parse(line));
    const isWithinValue = spanning.some((whole) => whole.includes(line.replace(/["'`]$/, "")));
    if (!name) return line && !isWithinValue ? "must have the form NAME=value." : undefined;

    if (!GUARDS.includes(name)) {
      const meant = guardLike(name);
      if (meant && !(environment[meant] || settings[meant]))
        return `sets ${name}, which Tripwright does not read. Did you mean ${meant}?`;
    } else if (settings[name] === undefined)
      return `sets ${name} inside a quote that an earlier line left open.`;

    const fault = faultInValue(name, ASSIGNMENT.exec(line)?.[2]?.trim() ?? "", value);
    if (fault || !GUARDS.includes(name) || value === settings[name]) return fault;
    return `sets ${name}, and a later line sets it to something else. Keep one.`;
  }

  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fault = faultIn(line.trim());
    if (fault) return `line ${index + 1} ${fault}`;
  }
  return undefined;
}
