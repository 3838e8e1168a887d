import { expect, test } from "vitest";
import { contextOf } from "@/lib/formats/import/reservation";
import { settle } from "@/lib/formats/import/resolve/settle";
import { readSettings } from "@/lib/settings";
import { startScriptedModel } from "@/test/scripted-model/server";
import { chooseModel } from "../model/choose-model";
import { askForBookings } from "./read-confirmation";

const FLIGHT = { kind: "flight", number: "TP 761", from: "OSL", to: "LIS", start: "2027-03-12T09:00" };

test.each([
  ["chat", '{"type":"image_url","image_url":{"url":"data:image/png'],
  ["responses", '{"type":"input_image","image_url":"data:image/png'],
])(
  "over %s, a picture is charged as a picture, and what is read in it is placed and doubted",
  async (api, part) => {
    const server = await startScriptedModel({
      script: () => ({ calls: [{ name: "report_bookings", args: { bookings: [FLIGHT] } }] }),
    });
    const reserved = [];
    const tokens = { reserve: async (count) => reserved.push(count) && (async () => {}) };
    const model = await chooseModel(readSettings({ ...server.env, OPENAI_API: api }), { tokens });
    const picture = `data:image/png;base64,${"A".repeat(1e6)}`;
    const reservations = await askForBookings(
      { picture },
      "2027-01-03",
      model,
      new AbortController().signal,
    ).finally(() => server.close());

    expect(JSON.stringify(server.requests[0].sent)).toContain(part);
    expect(reserved).toEqual([expect.toSatisfy((count) => count > 8000 && count < 40_000)]);
    expect(await settle({ reservations, unread: [] }, contextOf())).toMatchObject({
      bookings: [
        { flightNumber: "TP761", start: "2027-03-12T09:00:00+01:00[Europe/Oslo]", to: { iata: "LIS" } },
      ],
      unread: [{ reason: expect.stringContaining("A model read it") }],
    });
  },
  30_000,
);
