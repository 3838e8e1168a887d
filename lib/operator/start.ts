import { checkAfterNext } from "@/bin/env-file.js";
import { authSecret } from "@/lib/auth/secret";
import { startUp } from "@/lib/runs/lifecycle";
import { settings, StartRefused } from "@/lib/settings";

function checkEnvFile(): void {
  try {
    checkAfterNext(".env");
  } catch (error) {
    throw new StartRefused((error as Error).message);
  }
}

async function prepareAccess(): Promise<void> {
  // Stores the secret now, so that what it signed still verifies if the next start uses another.
  await authSecret();
  if (!settings().DATABASE_URL) await (await import("./commands")).answerCommands();
}

/** Does what the `tripwright` command asked for and exits, or else gets ready to serve. */
export async function start(): Promise<void> {
  const { TRIPWRIGHT_COMMAND, TRIPWRIGHT_ARGUMENT, NEXT_MANUAL_SIG_HANDLE } = process.env;
  if (TRIPWRIGHT_COMMAND) {
    console.info(await (await import("./commands")).runCommand(TRIPWRIGHT_COMMAND, TRIPWRIGHT_ARGUMENT));
    process.exit(0);
  }
  if (!NEXT_MANUAL_SIG_HANDLE) checkEnvFile();
  await startUp(prepareAccess);
}
