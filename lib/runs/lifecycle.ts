import { connection, openDatabase } from "@/lib/db/connection";
import { recordPeerAddresses } from "@/lib/http/client-address";
import { log } from "@/lib/log";
import { mentionOllama } from "@/lib/providers/ollama";
import { plannerName, settings } from "@/lib/settings";
import { handOverRuns } from "./shutdown";

async function banner(): Promise<string> {
  const { APP_URL, HOST, PORT, AGENT_URL, OPENAI_MODEL, DEMO, ACCESS_CODE, DATABASE_URL, DATA_DIR } =
    settings();
  const planners = {
    "built-in": DEMO
      ? "built-in, slowed down to a model's pace"
      : "built-in (for a model, give a key on the page, or set OPENAI_API_KEY or OPENAI_BASE_URL)",
    model: `model (${OPENAI_MODEL})`,
    remote: `remote (${AGENT_URL && new URL(AGENT_URL).host})`,
  };
  const planner = plannerName(settings());
  const ollama = planner === "built-in" ? await mentionOllama(settings()) : undefined;
  return `
  Tripwright is ready at ${APP_URL}

  Listening on  ${HOST}:${PORT}${ACCESS_CODE ? ", with an access code" : ""}
  Planner       ${planners[planner]}${ollama ? `\n                ${ollama}` : ""}
  Data          ${DATABASE_URL ? `PostgreSQL at ${new URL(DATABASE_URL).host}` : DATA_DIR}
`;
}

async function shutDown(): Promise<void> {
  setTimeout(() => process.exit(1), 10_000);
  try {
    await handOverRuns();
    await (await connection()).close();
  } catch (error) {
    log.warn({ error }, "shutdown incomplete");
  }
  process.exit(0);
}

/** Opens and migrates the database before the first request. */
export async function startUp(onceOpen: () => Promise<void>): Promise<void> {
  // Set by the `tripwright` command. Under a bare `next start`, Next handles the signals and waits for every run.
  const byCommand = Boolean(process.env.NEXT_MANUAL_SIG_HANDLE);
  // A Vercel function that fails to start tells nobody why. Its first request connects, and can answer 503.
  if (settings().VERCEL && !byCommand) return;
  recordPeerAddresses();
  await openDatabase();
  await onceOpen();
  if (!byCommand) return;
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => void (stopping ??= shutDown()));
  console.info(await banner());
}
