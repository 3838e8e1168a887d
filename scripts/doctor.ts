// `npm run doctor`: checks the settings, the database and the model, and says what to mend.
import { z } from "zod";
import { offeredTools } from "@/lib/agent/coordinator/tools/coordinator-tools";
import { connectModel } from "@/lib/agent/model/connect-model";
import { COORDINATOR_PROMPT } from "@/lib/agent/planners/model/prompts";
import { argumentsOf } from "@/lib/agent/tool";
import { openEmbedded } from "@/lib/db/embedded";
import { pendingMigrations } from "@/lib/db/migrate";
import { openServer } from "@/lib/db/server";
import { plannerName, settings } from "@/lib/settings";
import { loadEnvFile } from "../bin/env-file.js";

async function checkSettings(): Promise<string> {
  await loadEnvFile(".env");
  return `All are valid. The planner is ${plannerName(settings())}.`;
}

async function checkDatabase(): Promise<string> {
  const { DATABASE_URL, DATA_DIR } = settings();
  const server = DATABASE_URL ? openServer(DATABASE_URL, 1) : undefined;
  const { pool, close } = server ? { pool: server, close: () => server.end() } : await openEmbedded(DATA_DIR);
  try {
    const { length: pending } = await pendingMigrations(pool);
    const where = server ? "The server answers" : `The embedded database in ${DATA_DIR} opens`;
    return `${where}${pending > 0 ? ", and the next start will migrate it" : ""}.`;
  } catch (error) {
    throw new Error(
      `${messageOf(error)}. Check ${server ? "DATABASE_URL, and that the server is running" : "DATA_DIR"}.`,
      { cause: error },
    );
  } finally {
    await close();
  }
}

async function checkModel(): Promise<string> {
  const planner = plannerName(settings());
  if (planner === "remote") return "Not used, because AGENT_URL is set.";
  if (planner === "built-in") return "None is set. To plan with one, set OPENAI_API_KEY or OPENAI_BASE_URL.";

  const model = connectModel(settings(), { reserve: async () => async () => {} });
  const calls = await model({
    messages: [
      {
        role: "system",
        content: `${COORDINATOR_PROMPT}\n\nToday is ${new Date().toISOString().slice(0, 10)}.`,
      },
      { role: "user", content: "From Oslo to Lisbon, leaving tomorrow for three nights, two adults." },
    ],
    tools: offeredTools({ client: { tools: [], context: [] } }),
    signal: new AbortController().signal,
    write: () => {},
  });
  const name = settings().OPENAI_MODEL;
  if (calls.length === 0)
    throw new Error(
      `${name} answered without calling a tool. Set OPENAI_MODEL to one that supports tool calls.`,
    );
  for (const call of calls) z.object({}).parse(argumentsOf(call));
  return `${name} streamed a call to ${calls[0]?.name}.`;
}

function messageOf(error: unknown): string {
  // A refused connection to a name with two addresses has no message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

async function passes(subject: string, check: () => Promise<string>): Promise<boolean> {
  try {
    console.log(`ok    ${subject}: ${await check()}`);
    return true;
  } catch (error) {
    console.log(`MEND  ${subject}: ${messageOf(error)}`);
    return false;
  }
}

const results = (await passes("Settings", checkSettings))
  ? [await passes("Database", checkDatabase), await passes("Model", checkModel)]
  : [false];
process.exit(results.every(Boolean) ? 0 : 1);
