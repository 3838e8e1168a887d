// Makes a release's fixture: what it stored, as SQL, and what it answered for that, as digests.
//   node test/released/record.js BUILT_CHECKOUT_OF_THE_RELEASE
// A fixture is made once. To cover a later release, add a new one beside it.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";

const [checkout = "", PORT = "3999"] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync(path.join(checkout, "package.json"), "utf8"));
const now = "2027-01-02T09:00:00+00:00[Europe/London]";
const DATA_DIR = mkdtempSync(path.join(tmpdir(), "tripwright-"));
const server = spawn(process.execPath, [path.join(checkout, "bin/tripwright.js")], {
  env: { PATH: process.env.PATH, DATA_DIR, PORT, OFFLINE: "1", LOG_LEVEL: "error" },
  cwd: DATA_DIR,
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
await once(server.stdout, "data");

const guest = await fetch(`http://localhost:${PORT}/api/guests`, { method: "POST" });
const [cookie] = guest.headers.get("set-cookie").split(";");
const { token } = await guest.json();

async function call(route, body) {
  const headers = { authorization: `Bearer ${token}` };
  const init = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const response = await fetch(`http://localhost:${PORT}/api${route}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}
const json = async (route, body) => JSON.parse(await call(route, body));

let runs = 0;
function say(threadId, content) {
  const messages = [{ id: `message-${++runs}`, role: "user", content }];
  return call("/agent", { threadId, runId: `run-${runs}`, messages, forwardedProps: { now } });
}

async function edit(operationFor) {
  const { revision, state } = await json("/threads/edited");
  const visits = state.trip.items.filter(({ kind }) => kind === "visit");
  await call("/threads/edited/edits", { revision, operations: [operationFor(visits)], now });
}

await say("edited", "Oslo to Lisbon 12-14 March, 2 adults");
await edit(() => ({
  op: "book",
  booking: {
    id: "hotel",
    kind: "stay",
    title: "Hotel Azulejo",
    start: "2027-03-12T15:00:00+00:00[Europe/Lisbon]",
    end: "2027-03-14T11:00:00+00:00[Europe/Lisbon]",
    price: { amount: 310, currency: "EUR" },
    reference: "QX7-PRIVATE",
  },
}));
await edit(([first]) => ({ op: "pin", itemId: first.id, pinned: true }));
await edit((visits) => ({ op: "remove", itemId: visits.at(-1).id }));
await edit(() => ({ op: "undo" }));

await say("details", "I want to go to Lisbon");
await say("ambiguous", "need to be in springfield tues, back thursday, from denver");
await say("confirm", "Paris just mon and tues, 3-4 May, I'm already there. Louvre, Orsay, Eiffel at sunset");
await say("confirm", "swap the two days");
await say("suggestions", "somewhere warm in march, not more than 5h from london, beach, not dubai");
await say("interrupt", "London to Edinburgh 3-4 May");

const share = (await json("/threads/edited/share", {})).url.split("/").at(-1);
const apiToken = (await json("/tokens", { name: "script" })).token;
const threads = {};
for (const { id } of (await json("/threads")).threads) {
  const { title, revision } = await json(`/threads/${id}`);
  const events = (await call(`/threads/${id}/events`)).match(/(?<=^data: ).*/gm);
  threads[id] = { title, revision, sha256: createHash("sha256").update(events.join("\n")).digest("hex") };
}
server.kill();
await once(server, "exit");

const database = await PGlite.create(path.join(DATA_DIR, "database"));
const literal = (value) =>
  value === null
    ? "NULL"
    : `'${String(value instanceof Date ? value.toISOString() : value).replaceAll("'", "''")}'`;
const lines = [
  `-- Every row that Tripwright ${version} stored for record.js. Its secret and tokens open nothing else.`,
];
for (const table of [
  "_prisma_migrations",
  "Secret",
  "User",
  "Session",
  "ApiToken",
  "Counter",
  "Thread",
  "Event",
]) {
  const { rows, fields } = await database.query(`SELECT * FROM "${table}" ORDER BY 1, 2`);
  const values = rows.map((row) => `(${Object.values(row).map(literal).join(", ")})`);
  const columns = fields.map(({ name }) => `"${name}"`).join(", ");
  lines.push(`INSERT INTO "${table}" (${columns}) VALUES\n${values.join(",\n")};`);
}
await database.close();
rmSync(DATA_DIR, { recursive: true });

const write = (extension, text) =>
  writeFileSync(new URL(`${version}.${extension}`, import.meta.url), `${text}\n`);
write("sql", lines.join("\n\n"));
write("json", JSON.stringify({ cookie, token, apiToken, share, threads }, null, 2));
