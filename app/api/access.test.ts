import { ROUTES, send } from "@/test/api/in-process";
import { afterEach, describe, expect, it } from "vitest";
import { sql } from "@/lib/db/sql";
import { settings } from "@/lib/settings";
import { openShare } from "@/lib/threads/share";
import { client, newGuest, runInput } from "@/test/api/client";

const nobody = client(send);
const owner = await newGuest(send);
await owner.run("private");
const ownersToken = await owner.json("POST", "/api/tokens", { name: "script" });

const defaults = { ...settings() };
afterEach(() => void Object.assign(settings(), defaults, { ACCESS_CODE: undefined }));

async function browser() {
  const response = await nobody.call("POST", "/api/guests");
  const setCookie = response.headers.get("set-cookie");
  return { setCookie, cookie: setCookie.split(";")[0] };
}

describe("every route", async () => {
  const OPEN_TO_ALL = [
    "/api/health",
    "/api/ready",
    "/api/capabilities",
    "/api/guests",
    "/api/auth/[...path]",
    "/api/calendars/[file]",
    "/s/[token]/photos",
  ];
  const all = [];
  const wrong = [];
  for (const route of ROUTES.filter((route) => !route.includes("unknown"))) {
    const address = route.replace("[id]", route.startsWith("/api/tokens") ? ownersToken.id : "private");
    const allow = (await nobody.call("OPTIONS", address)).headers.get("allow");
    for (const method of ["GET", "POST", "PUT", "PATCH", "DELETE"])
      (allow.includes(method) ? all : wrong).push({ route, method, address, allow });
  }
  const guarded = all.filter(({ route }) => !OPEN_TO_ALL.includes(route));

  it("is found", () => expect(guarded.length).toBeGreaterThan(15));

  it("refuses a method that it does not take, and names those that it does", async () => {
    for (const { method, address, allow } of wrong) {
      const response = await owner.call(method, address);
      expect([response.status, response.headers.get("allow")]).toEqual([405, allow]);
      expect((await response.json()).error).toEqual({
        code: "method_not_allowed",
        message: `This route does not take ${method}. It takes ${allow}.`,
      });
    }
  });

  it.each(guarded)("$method $route refuses nobody, and a forged token", async ({ method, address }) => {
    for (const token of [undefined, "tw_forged", `${owner.token.split(".")[0]}.forged`]) {
      const response = await client(send, token).call(method, address);
      expect([response.status, (await response.json()).error.code]).toEqual([401, "unauthenticated"]);
    }
  });

  it.each(guarded)(
    "$method $route shows a stranger nothing and changes nothing",
    async ({ method, route, address }) => {
      const before = [await owner.thread("private"), await owner.json("GET", "/api/tokens")];
      const response = await (await newGuest(send)).call(method, address);
      if (route.includes("[")) expect(response.status).toBe(404);
      expect(await response.text()).not.toMatch(/private|Lisbon|script/);
      expect([await owner.thread("private"), await owner.json("GET", "/api/tokens")]).toEqual(before);
    },
  );

  it.each(guarded.filter(({ method }) => method !== "GET"))(
    "$method $route refuses a cookie from another origin",
    async ({ method, address }) => {
      const { cookie } = await browser();
      for (const from of [
        { origin: "http://localhost:4000" },
        { origin: "null" },
        { "sec-fetch-site": "same-site" },
      ]) {
        expect((await nobody.call(method, address, { headers: { cookie, ...from } })).status).toBe(403);
      }
    },
  );

  it.each(all)("$method $route refuses a foreign Host on loopback", async ({ method, address }) => {
    const response = await owner.call(method, address, { headers: { host: "localhost.example.com:3000" } });
    expect([response.status, (await response.json()).error.code]).toEqual([403, "foreign_host"]);
  });
});

it("keeps one id under two owners apart, and lets no stranger copy a thread", async () => {
  const stranger = await newGuest(send);
  const [started] = await owner.log("private");
  const copyOf = { threadId: "private", beforeMessageId: started.event.input.messages[0].id };
  expect((await stranger.call("POST", "/api/threads", { body: { copyOf } })).status).toBe(404);
  const frames = await stranger.run("private", "Paris to Rome 3-6 May");
  expect(frames[0].id).toBe(1);
  expect(JSON.stringify(await owner.log("private"))).not.toContain("Paris to Rome");
});

describe("a guest's cookie", () => {
  it("is HttpOnly and SameSite, and Secure over HTTPS", async () => {
    expect((await browser()).setCookie).toMatch(/; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
    settings().APP_URL = "https://trips.example.com";
    expect((await browser()).setCookie).toMatch(/; Secure$/);
  });

  it("writes from its own origin, and is not replaced by a second guest", async () => {
    const headers = { cookie: (await browser()).cookie, origin: "http://localhost:3000" };
    expect((await nobody.call("POST", "/api/threads", { headers })).status).toBe(201);
    expect((await nobody.call("POST", "/api/guests", { headers })).headers.get("set-cookie")).toBeNull();
  });

  it("can add a passkey years later", async () => {
    const headers = { cookie: (await browser()).cookie };
    await sql`UPDATE "Session" SET "createdAt" = "createdAt" - interval '9 years', "expiresAt" = "expiresAt" - interval '9 years'`;
    const response = await nobody.call("GET", "/api/auth/passkey/generate-register-options", { headers });
    expect(await response.json()).toMatchObject({ rp: { id: "localhost" } });
  });
});

it("asks a new guest for the access code, and offers no way round it", async () => {
  settings().ACCESS_CODE = "friends";
  const statusFor = async (body) => (await nobody.call("POST", "/api/guests", { body })).status;
  expect([
    await statusFor({}),
    await statusFor({ accessCode: "foes" }),
    await statusFor({ accessCode: " friends " }),
  ]).toEqual([403, 403, 201]);
  for (const path of ["sign-in/anonymous", "sign-up/email", "passkey/%2E%2E%2Fsign-in/anonymous"]) {
    expect((await nobody.call("POST", `/api/auth/${path}`, { body: {} })).status).toBe(404);
  }
  expect((await nobody.call("GET", "/api/auth/passkey/generate-register-options")).status).toBe(401);
});

it.each([
  ["POST", "auth/passkey/verify-authentication", {}, 400, "refused_passkey"],
  ["POST", "auth/passkey/verify-authentication", { response: { id: "x" } }, 400, "refused_passkey"],
  ["POST", "auth/passkey/verify-registration", { response: {} }, 400, "refused_passkey"],
  ["POST", "auth/passkey/delete-passkey", { id: "none" }, 400, "refused_passkey"],
  ["GET", "auth/sign-out", undefined, 404, "not_found"],
  ["PUT", "trips/1", undefined, 404, "not_found"],
])("refuses %s /api/%s in the usual shape", async (method, path, body, status, code) => {
  const headers = { cookie: (await browser()).cookie, origin: "http://localhost:3000" };
  const response = await nobody.call(method, `/api/${path}`, { body, headers });
  expect([response.status, await response.json()]).toEqual([
    status,
    { error: { code, message: expect.any(String) } },
  ]);
});

it("accepts an API token until it is revoked, and never shows it again", async () => {
  const { id, token } = await owner.json("POST", "/api/tokens", { name: "laptop" });
  expect((await client(send, token).thread("private")).id).toBe("private");
  expect(
    JSON.stringify([await owner.json("GET", "/api/tokens"), await sql`SELECT * FROM "ApiToken"`]),
  ).not.toContain(token);
  await owner.call("DELETE", `/api/tokens/${id}`);
  expect((await client(send, token).call("GET", "/api/threads")).status).toBe(401);
});

it("exports everything, then deletes everything, share links included", async () => {
  const leaver = await newGuest(send);
  const frames = await leaver.run("leaving");
  for (let index = 0; index < 60; index++) await leaver.call("POST", "/api/threads");
  const shareToken = (await leaver.json("POST", "/api/threads/leaving/share")).url.split("/").at(-1);
  const { threads } = await leaver.json("GET", "/api/account/export");
  expect(threads).toHaveLength(61);
  expect(threads.find(({ id }) => id === "leaving").events).toEqual(frames.map(({ event }) => event));

  expect((await leaver.call("DELETE", "/api/account")).status).toBe(204);
  expect(await openShare(shareToken)).toBeUndefined();
  expect((await leaver.call("GET", "/api/threads")).status).toBe(401);
  expect(await sql`SELECT FROM "Event" WHERE json LIKE '%"leaving"%'`).toEqual([]);
});

describe("limits", () => {
  const count = (responses, status) => responses.filter((response) => response.status === status).length;

  it("let exactly 30 of 40 simultaneous runs through, and store nothing of the rest", async () => {
    const guest = await newGuest(send);
    settings().RATE_LIMITS = true;
    const responses = await Promise.all(
      Array.from({ length: 40 }, (_, index) => guest.start(runInput(`t${index}`, "hello"))),
    );
    await Promise.all(responses.map((response) => response.text()));
    expect([count(responses, 200), count(responses, 429)]).toEqual([30, 10]);
    expect(Number(responses.find(({ status }) => status === 429).headers.get("retry-after"))).toBeGreaterThan(
      0,
    );
    expect((await guest.json("GET", "/api/threads")).threads).toHaveLength(30);

    await sql`UPDATE "Counter" SET "expiresAt" = now()`;
    expect((await guest.run("later", "hello")).at(-1).event.type).toBe("RUN_FINISHED");
  });

  it("count new guests by address, whatever X-Forwarded-For claims", async () => {
    settings().RATE_LIMITS = true;
    const from = (index) =>
      nobody.call("POST", "/api/guests", { headers: { "x-forwarded-for": `192.0.2.${index}` } });
    expect(count(await Promise.all(Array.from({ length: 65 }, (_, index) => from(index))), 201)).toBe(60);
    settings().TRUSTED_PROXIES = 1;
    expect((await from(1)).status).toBe(201);
  });
});
