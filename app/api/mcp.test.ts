import { send } from "@/test/api/in-process";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, it } from "vitest";
import { coordinatorTools } from "@/lib/agent/coordinator/tools/coordinator-tools";
import { newGuest, verifyLog } from "@/test/api/client";

// The server's own clock decides what is past.
const YEAR = new Date().getFullYear() + 1;
const LISBON = {
  origin: "Oslo",
  stops: [{ place: "Lisbon" }],
  departDate: `${YEAR}-03-12`,
  returnDate: `${YEAR}-03-16`,
  adults: 2,
};

async function connect(token, options = {}) {
  const assistant = new Client({ name: "assistant", version: "1" }, options);
  await assistant.connect(
    new StreamableHTTPClientTransport(new URL("http://localhost:3000/api/mcp"), {
      requestInit: { headers: { authorization: `Bearer ${token}` } },
      fetch: (_, init) => send("/api/mcp", init),
    }),
  );
  async function call(name, args) {
    const { content, isError } = await assistant.callTool({ name, arguments: args });
    return { ...JSON.parse(content[0].text), isError };
  }
  return { assistant, call };
}

async function traveller(options?) {
  const guest = await newGuest(send);
  const { id, token } = await guest.json("POST", "/api/tokens", { name: "assistant" });
  return { guest, tokenId: id, ...(await connect(token, options)) };
}

describe.each([
  ["2025", {}],
  ["2026", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("a client of %s", (_, options) => {
  it("is offered our model's own tools", async () => {
    const { tools } = await (await traveller(options)).assistant.listTools();
    for (const { name, description, parameters } of coordinatorTools) {
      const { reply: _, ...properties } = JSON.parse(JSON.stringify(parameters)).properties;
      expect(tools.find((tool) => tool.name === name)).toMatchObject({
        description,
        inputSchema: { properties },
      });
    }
  });

  it("plans, tries, changes, reads and undoes a trip that its traveller can open", async () => {
    const { guest, call } = await traveller(options);
    const { trip, url, days } = await call("update_brief", LISBON);
    expect([url, days]).toEqual([`http://localhost:3000/t/${trip}`, expect.stringContaining("Jerónimos")]);
    const planned = await guest.thread(trip);
    expect(planned.title).toContain("Lisbon");

    const operations = [{ op: "set_length", by: 2 }];
    const tried = await call("edit_trip", { trip, operations, propose: true });
    expect(tried).toMatchObject({ applied: false, total: expect.stringContaining("was") });
    expect(await guest.thread(trip)).toEqual(planned);

    expect(await call("edit_trip", { trip, operations })).toMatchObject({
      applied: true,
      total: tried.total,
    });
    expect((await guest.thread(trip)).state.trip.changes.join()).toContain("18 Mar");
    expect((await call("read_trip", { trip })).plan).toContain(`${YEAR}-03-18`);
    await call("edit_trip", { trip, operations: [{ op: "undo" }] });
    expect((await guest.thread(trip)).state).toEqual(planned.state);
    expect((await call("list_trips", { q: "lisbon" })).trips).toMatchObject([{ trip, url }]);
    await verifyLog([...(await guest.log(trip)), ...(await guest.run(trip, "we like art"))]);
  });
});

it("says why a call failed, and stores nothing of it", async () => {
  const { guest, call, assistant } = await traveller();
  expect(await call("update_brief", { adults: -1 })).toMatchObject({
    isError: true,
    error: expect.stringContaining("adults"),
  });
  expect(await call("edit_trip", { operations: [{ op: "undo" }] })).toMatchObject({ isError: true });
  await expect(assistant.callTool({ name: "task", arguments: {} })).rejects.toThrow(/no tool named/);
  expect((await guest.json("GET", "/api/threads")).threads).toEqual([]);
});

it("reaches nobody else's trip, and nothing once its token is revoked", async () => {
  const [one, other] = [await traveller(), await traveller()];
  const { trip } = await one.call("update_brief", LISBON);
  for (const name of ["read_trip", "update_brief"])
    expect(await other.call(name, { trip, adults: 3 })).toEqual({
      isError: true,
      error: "There is no such thread.",
    });
  await one.guest.call("DELETE", `/api/tokens/${one.tokenId}`);
  await expect(one.call("read_trip", { trip })).rejects.toThrow(/401|Unauthorized|unauthenticated/);
});

it("checks a pasted plan as it is written, and mends it", async () => {
  const { guest, call } = await traveller();
  const text = "Paris\nMon: Orsay 10am, Eiffel Tower\nTue: Louvre, Montmartre";
  const { trip, warnings } = await call("check_plan", { text });
  expect(warnings).toEqual([
    expect.stringMatching(/Orsay is closed/),
    expect.stringMatching(/Louvre is closed/),
  ]);
  await call("edit_trip", { trip, operations: [{ op: "fix" }] });
  const { items, problems } = (await guest.thread(trip)).state.trip;
  expect([items.length, problems]).toEqual([4, []]);
});
