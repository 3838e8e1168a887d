import { send } from "@/test/api/in-process";
import { afterEach, expect, it, vi } from "vitest";
import { sql } from "@/lib/db/sql";
import { findGuest, letIn } from "@/lib/operator/guests";
import { client, newGuest } from "@/test/api/client";

const nobody = client(send);
const origin = "http://localhost:3000";
const cookieOf = (response) => response.headers.get("set-cookie").split(";")[0];
const idsIn = async (response) => (await response.json()).threads?.map(({ id }) => id).toSorted();
const threadsOf = async (headers) => idsIn(await nobody.call("GET", "/api/threads", { headers }));
const open = (link, headers) =>
  nobody.call("POST", "/api/guests", { body: { recoveryKey: link.split("#")[1] }, headers });
const newLink = async (guest) => (await guest.json("POST", "/api/account/recovery")).url;

/** The routes are loaded afresh, as after a restart, and find the same database. */
function restartWith(settings) {
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  vi.resetModules();
}
afterEach(() => {
  vi.unstubAllEnvs();
  vi.resetModules();
});

async function guestWith(id, title = id) {
  const response = await nobody.call("POST", "/api/guests");
  const guest = client(send, (await response.json()).token);
  await guest.call("POST", "/api/threads", { body: { id } });
  await guest.call("PATCH", `/api/threads/${id}`, { body: { title } });
  return { ...guest, cookie: cookieOf(response) };
}

it("a recovery link opens the trips without the access code, until it is replaced or revoked", async () => {
  const guest = await guestWith("kept");
  const first = await newLink(guest);
  restartWith({ ACCESS_CODE: "friends" });
  for (const _twice of [1, 2])
    expect(await threadsOf({ cookie: cookieOf(await open(first)) })).toEqual(["kept"]);
  expect(JSON.stringify(await sql`SELECT * FROM "RecoveryLink"`)).not.toContain(first.split("#")[1]);

  const second = await newLink(guest);
  expect([(await open(first)).status, (await open(second)).status]).toEqual([404, 201]);
  expect((await guest.json("GET", "/api/account")).recoveryLink).toBeDefined();
  await guest.call("DELETE", "/api/account/recovery");
  expect([(await open(second)).status, (await open("#")).status]).toEqual([404, 404]);
});

it("trips planned since the cookie was lost come along, and their tokens do not", async () => {
  const link = await newLink(await guestWith("before"));
  const since = await guestWith("since");
  const { token } = await since.json("POST", "/api/tokens");
  const cookie = cookieOf(await open(link, { cookie: since.cookie, origin }));
  expect(await threadsOf({ cookie })).toEqual(["before", "since"]);
  expect((await client(send, token).call("GET", "/api/threads")).status).toBe(401);
});

it("an API token cannot make a link that would outlive it", async () => {
  const { token } = await (await newGuest(send)).json("POST", "/api/tokens");
  expect((await client(send, token).call("POST", "/api/account/recovery")).status).toBe(401);
});

it("whoever runs the app finds a guest, and makes a link that works once and not for ever", async () => {
  const guest = await guestWith("honeymoon", "Tromsø \u001b[2J in winter");
  const { url } = await guest.json("POST", "/api/threads/honeymoon/share");
  const found = await findGuest("WINTER tromso");
  expect(found).toMatch(/^\w{32} {2}1 trip, last changed .*\n {2}Tromsø {2}\[2J in winter\n\nOnce/);
  expect([await findGuest(url), await findGuest(`${origin}/t/honeymoon`)]).toEqual([found, found]);
  await expect(findGuest("100%")).rejects.toThrow("no guest");

  const link = await letIn(found.slice(0, 32));
  const [first, second] = [await open(link), await open(link)];
  expect([await threadsOf({ cookie: cookieOf(first) }), second.status]).toEqual([["honeymoon"], 404]);
  const late = await letIn(found.slice(0, 32));
  await sql`UPDATE "RecoveryLink" SET "expiresAt" = "expiresAt" - interval '8 days'`;
  expect((await open(late)).status).toBe(404);
});

it("setting, changing and removing AUTH_SECRET locks nobody out", async () => {
  const keys = [];
  for (const [id, AUTH_SECRET] of ["", "a".repeat(16), "b".repeat(16), ""].entries()) {
    restartWith({ AUTH_SECRET });
    const guest = await guestWith(`trip-${id}`);
    const { token } = await guest.json("POST", "/api/tokens");
    keys.push([
      { cookie: guest.cookie },
      ...[guest.token, token].map((key) => ({ authorization: `Bearer ${key}` })),
    ]);
    for (const [earlier, ways] of keys.entries()) {
      for (const headers of ways) expect(await threadsOf(headers)).toEqual([`trip-${earlier}`]);
      const options = await nobody.call("GET", "/api/auth/passkey/generate-register-options", {
        headers: ways[0],
      });
      expect(options.status).toBe(200);
    }
  }
  expect(new Set(keys.map(([{ cookie }]) => cookie.split("=")[0])).size).toBe(3);

  const [, [headers]] = keys;
  await nobody.call("POST", "/api/auth/sign-out", { body: {}, headers: { ...headers, origin } });
  expect(await threadsOf(headers)).toBeUndefined();
});

it("limits wrong access codes, and only those, even with RATE_LIMITS=off", async () => {
  restartWith({ ACCESS_CODE: "a+b", RATE_LIMITS: "off" });
  const statusFor = async (accessCode) =>
    (await nobody.call("POST", "/api/guests", { body: { accessCode } })).status;
  for (let friend = 0; friend < 25; friend++) expect(await statusFor(friend % 2 ? "a+b" : "a b")).toBe(201);
  const guesses = await Promise.all(Array.from({ length: 30 }, (_, guess) => statusFor(`guess ${guess}`)));
  expect(guesses.filter((status) => status === 403)).toHaveLength(20);
  expect(await statusFor("a+b")).toBe(429);
});
