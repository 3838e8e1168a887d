import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { readSettings } from "@/lib/settings";
import { GUARDS } from "./env-faults.js";
import { checkAfterNext, loadEnvFile } from "./env-file.js";

const folder = mkdtempSync(path.join(tmpdir(), "tripwright-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(contents, ending = "") {
  const file = path.join(mkdtempSync(path.join(folder, "case-")), ".env");
  writeFileSync(file + ending, contents);
  return file;
}

function load(contents, environment = {}) {
  loadEnvFile(saved(contents), environment);
  return readSettings(environment);
}

it("reads a .env as Windows saves it, below the environment", () => {
  const contents = '\uFEFFACCESS_CODE = "pa$$ #1"\r\n\r\nexport PORT=4000 # ours\r\nOPENAI_MODEL=small\r\n';
  expect(load(contents, { OPENAI_MODEL: "large" })).toMatchObject({
    ACCESS_CODE: "pa$$ #1",
    PORT: 4000,
    OPENAI_MODEL: "large",
  });
});

it.each([
  ["ACCESS_CODE='#Lisbon2027' # for the family", "#Lisbon2027"],
  ["ACCESS_CODE=friends # ask Ann, #1", "friends"],
  ["ACCESS_CODE=pa$$word", "pa$$word"],
  ["ACCESS_CODE='${NOT_A_VARIABLE}'", "${NOT_A_VARIABLE}"],
  ["ACCESS_CODE=it's ours", "it's ours"],
  ["ACCESS_CODE: smørbrød", "smørbrød"],
  ["ACCESS_CODE=same\nACCESS_CODE=same", "same"],
  ["# ACCESS_CODE=old\n#ACCESS_CODE=older\nACCESS_CODE=new", "new"],
  ["PORT=4000\n\uFEFFACCESS_CODE=joined", "joined"],
  ["POSTGRES_PASSWORD=a#b\nAPI_URL=x\nAWS_ACCESS_KEY_ID=y\nACCESS_CODE=ours", "ours"],
])("reads %j", (contents, code) => expect(load(contents).ACCESS_CODE).toBe(code));

it.each([
  ["ACCESS_CODE=#hunter2", /line 1 has a # in ACCESS_CODE/],
  ["ACCESS_CODE=a#hunter2", /line 1 has a # in ACCESS_CODE/],
  ["ACCESS_CODE=room #hunter2", /line 1 has a # in ACCESS_CODE/],
  ["ACCESS_CODE=room # 12", /line 1 has a # in ACCESS_CODE/],
  ["AUTH_SECRET=0123456789abcdef#hunter2", /line 1 has a # in AUTH_SECRET/],
  ["DAILY_TOKENS=#1000", /line 1 has a # in DAILY_TOKENS/],
  ["DATABASE_URL=postgres://me:1#hunter2@db/trips", /line 1 has a # in DATABASE_URL/],
  ["ACCESS_CODE=", /line 1 leaves ACCESS_CODE empty/],
  ['ACCESS_CODE=" "', /line 1 leaves ACCESS_CODE empty/],
  ["access_code=hunter2", /line 1 sets access_code.*mean ACCESS_CODE/],
  ["ACESS_CODE=hunter2", /mean ACCESS_CODE/],
  ["ACCESS-CODE=hunter2", /mean ACCESS_CODE/],
  ["TRIPWRIGHT_ACCESS_CODE=hunter2", /mean ACCESS_CODE/],
  ["INVITE_CODE=hunter2", /mean ACCESS_CODE/],
  ["DAILY_TOKEN=1000", /mean DAILY_TOKENS/],
  ["OFLINE=1", /mean OFFLINE/],
  ["OPENAI_BASEURL=http://localhost:11434/v1", /mean OPENAI_BASE_URL/],
  ["ACCESS_CODE=hunter2\nACCESS_CODE=", /line 1 sets ACCESS_CODE, and a later line/],
  ["RATE_LIMITS=on\nRATE_LIMITS=off", /line 1 sets RATE_LIMITS, and a later line/],
  ['ACCESS_CODE="hunter2', /line 1 opens a quote/],
  ['ACCESS_CODE="a#hunter2', /line 1 opens a quote/],
  ["ACCESS_CODE=“hunter2”", /curly quotes/],
  ['OPENAI_MODEL="small\nACCESS_CODE=hunter2\nCONTACT=me"', /line 2 sets ACCESS_CODE inside a quote/],
  ["OPENAI_MODEL=small ACCESS_CODE=hunter2", /ACCESS_CODE inside the value of OPENAI_MODEL/],
  ["# CONTACT=ACCESS_CODE=hunter2", /ACCESS_CODE at the end of a comment/],
  ["ACCESS_CODE=${hunter2}", /has a variable/],
  ['AUTH_SECRET="$(openssl rand -hex 32)"', /has a variable/],
  ["ACCESS_CODE=$CODE", /has a variable/],
  ["ACCESS\u200B_CODE=hunter2", /line 1 must have the form/],
  [Buffer.from("ACCESS_CODE=hunter2ø", "latin1"), /not UTF-8/],
  [Buffer.from("\uFEFFACCESS_CODE=hunter2", "utf16le"), /UTF-16/],
])("refuses %j, without repeating the value", (contents, reason) => {
  expect(() => load(contents)).toThrow(reason);
  expect(() => load(contents)).not.toThrow("hunter2");
});

it.each(["ACCESS_CODE friends", "set ACCESS_CODE=friends", '$env:ACCESS_CODE="friends"'])(
  "refuses the line %s, which would otherwise be passed over",
  (line) => {
    const contents = `# Ours\nCERTIFICATE="first\nsecond"\n\n${line}\n`;
    expect(() => load(contents)).toThrow(/line 5 must have the form NAME=value\.$/);
  },
);

it("takes no documented setting for a slip, and guards only those that exist", () => {
  const documented = readFileSync("docs/settings.md", "utf8").match(/(?<=^\|.*`)[A-Z_]{4,}(?=`)/gm);
  expect(documented).toEqual(expect.arrayContaining(GUARDS));
  for (const name of documented) loadEnvFile(saved(`${name}=1`), {});
  expect(load(readFileSync(".env.example")).ACCESS_CODE).toBeUndefined();
});

it.each([".local", ".txt"])("refuses an access code that only .env%s holds", (ending) => {
  const file = saved("ACCESS_CODE=friends", ending);
  expect(() => loadEnvFile(file, {})).toThrow(`.env${ending}: sets ACCESS_CODE`);
  expect(() => loadEnvFile(file, { ACCESS_CODE: "friends" })).not.toThrow();
});

it("says so when an empty variable sets the access code aside", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  load("ACCESS_CODE=friends", { ACCESS_CODE: "" });
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("anyone can become a guest"));
});

it("refuses a code that Next's own loader has cut at a $", () => {
  const file = saved("ACCESS_CODE=a$long_code");
  expect(() => checkAfterNext(file, { ACCESS_CODE: "a" })).toThrow("took the $ in ACCESS_CODE");
  expect(() => checkAfterNext(file, { ACCESS_CODE: "a$long_code" })).not.toThrow();
});

it("takes ~ in a .env for the home folder, as a shell would", () => {
  expect(load("DATA_DIR=~/trips").DATA_DIR).toBe(path.join(homedir(), "trips"));
});
