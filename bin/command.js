import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { listenAddress, spareAddress } from "./listen-address.js";
import { serve } from "./serve.js";
import { build, generate, install, NEXT, ROOT, withoutTelemetry } from "./set-up.js";

const HELP = `Usage: tripwright [options]

Serves the Tripwright trip planner, and prints its address.

Options:
  -p, --port NUMBER      the port to listen on (default 3000)
      --demo             slow the built-in planner down to a model's pace
  -v, --version          print the version
  -h, --help             print this help

Instead of serving:
      --find-guest TEXT  list the guests who have a trip with these words, address or share link
      --let-in ID        print a link that gives that guest their trips back
      --move-data        copy the embedded database into DATABASE_URL

Settings come from the environment, or from .env in the current folder:
  OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL  plan with a model
  DATA_DIR                                       the embedded database's folder
  DATABASE_URL                                   use a PostgreSQL server instead
  HOST, PORT, APP_URL                            where to listen, and the public address
All of them are in ${path.join(ROOT, "docs", "settings.md")}`;

const OPTIONS = /** @type {const} */ ({
  port: { type: "string", short: "p" },
  demo: { type: "boolean" },
  dev: { type: "boolean" },
  "move-data": { type: "boolean" },
  "find-guest": { type: "string" },
  "let-in": { type: "string" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
});

const COMMANDS = /** @type {const} */ (["find-guest", "let-in", "move-data"]);

/** @param {string[]} args */
function readOptions(args) {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    throw new Error(`${/** @type {Error} */ (error).message}\nSee tripwright --help.`, { cause: error });
  }
}

/**
 * The server runs in this process, so whatever ends the command ends the server.
 * @param {string[]} args
 * @param {string} version
 */
export async function command(args, version) {
  const options = readOptions(args);
  if (options.help) return console.log(HELP);
  if (options.version) return console.log(version);

  const { env } = process;
  const isCheckout = existsSync(path.join(ROOT, "app"));
  if (isCheckout) await install();
  // Not a static import: a fresh clone has only now got its packages.
  (await import("./env-file.js")).loadEnvFile(".env");
  withoutTelemetry();
  if (options.port !== undefined) env.PORT = options.port;
  if (options.demo) env.DEMO = "1";
  const task = COMMANDS.find((name) => options[name] !== undefined);
  if (task) {
    // The built app runs the command on a spare port. The links that it prints must use the real server's address.
    env.APP_URL = env.APP_URL?.trim() || `http://localhost:${env.PORT?.trim() || 3000}`;
    Object.assign(env, { TRIPWRIGHT_COMMAND: task, TRIPWRIGHT_ARGUMENT: String(options[task]) });
  }
  // Made absolute now, because the server changes the working directory.
  if (env.DATA_DIR?.trim()) env.DATA_DIR = path.resolve(env.DATA_DIR.trim());
  const { host, port } = await (task ? spareAddress() : listenAddress(env));

  if (isCheckout) await (options.dev ? generate() : build({ checkSettings: true }));
  Object.assign(env, { HOST: host, HOSTNAME: host, PORT: port });
  if (!options.dev)
    return serve({ dir: isCheckout ? ROOT : path.join(ROOT, "dist"), host, port, isStandalone: !isCheckout });
  process.chdir(ROOT);
  process.argv = [process.execPath, NEXT, "dev", "--hostname", host, "--port", port];
  await import(pathToFileURL(NEXT).href);
}
