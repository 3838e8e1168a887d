// The options of `tripwright` that work on the database and exit. The embedded database has room for one process,
// so while a server holds it, that server is asked to do the work.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, rm } from "node:fs/promises";
import { createServer, type IncomingMessage, request } from "node:http";
import { json, text } from "node:stream/consumers";
import { z } from "zod";
import { connection, openDatabase } from "@/lib/db/connection";
import { embeddedFolder } from "@/lib/db/embedded";
import { FolderInUse, socketFor } from "@/lib/db/folder-lock";
import { copyEmbeddedToServer } from "@/lib/db/move";
import { settings, StartRefused } from "@/lib/settings";
import { findGuest, letIn } from "./guests";

const GUEST_COMMANDS = { "find-guest": findGuest, "let-in": letIn };
const commandSchema = z.object({ name: z.enum(["find-guest", "let-in"]), argument: z.string() });
type Command = z.infer<typeof commandSchema>;

const perform = ({ name, argument }: Command) => GUEST_COMMANDS[name](argument);
const serverSocket = () => socketFor(settings().DATA_DIR, "commands");

/** For a server that holds the embedded database. Only its own user can reach the socket, and no network can. */
export async function answerCommands(): Promise<void> {
  const address = await serverSocket();
  const server = createServer((incoming, response) => {
    json(incoming)
      .then((body) => perform(commandSchema.parse(body)))
      .then(
        (output) => response.end(output),
        (error: Error) => response.writeHead(400).end(error.message),
      );
  }).unref();
  const isFile = process.platform !== "win32";
  if (isFile) await rm(address, { force: true });
  await once(server.listen(address), "listening");
  if (isFile) await chmod(address, 0o600);
}

async function askServer(command: Command): Promise<string> {
  const asking = request({ socketPath: await serverSocket(), method: "POST" }).end(JSON.stringify(command));
  const [response] = (await once(asking, "response").catch(() => {
    throw new StartRefused("DATA_DIR: the process that holds it does not answer. Stop it, and try again.");
  })) as [IncomingMessage];
  const output = await text(response);
  if (response.statusCode !== 200) throw new StartRefused(output);
  return output;
}

async function moveData(): Promise<string> {
  if (settings().DATABASE_URL) await openDatabase();
  await copyEmbeddedToServer();
  return `Copied ${settings().DATA_DIR} to the server. Keep DATABASE_URL set, and start Tripwright as usual.`;
}

/** Gives what to print. */
export async function runCommand(name: string, argument = ""): Promise<string> {
  if (name === "move-data") return moveData();
  const command = commandSchema.parse({ name, argument });
  const { DATABASE_URL, DATA_DIR } = settings();
  if (!DATABASE_URL && !existsSync(embeddedFolder(DATA_DIR)))
    throw new StartRefused(`DATA_DIR: ${DATA_DIR} holds no database. Use the same settings as the server.`);
  try {
    await openDatabase();
  } catch (error) {
    if (error instanceof FolderInUse) return askServer(command);
    throw error;
  }
  return perform(command).finally((await connection()).close);
}
