import { expect, test } from "vitest";
import { bundledRates } from "@/lib/atlas/rates";
import { TODAY, mockProvidersForEachTest } from "@/test/mock-providers/fixture";
import { fetchRates } from "./frankfurter";

const mock = mockProvidersForEachTest();

test("live rates replace the bundled ones, which fill the gaps", async () => {
  const { value } = await fetchRates(TODAY, mock().context());
  expect(value).toMatchObject({ date: TODAY, perUsd: { USD: 1, EUR: 0.8, THB: bundledRates.perUsd.THB } });
  expect(value.perUsd.XAU).toBeUndefined();
});

test("a stale or senseless quote is passed over", async () => {
  const quote = (currency, rate, date = TODAY) => ({ date, base: "USD", quote: currency, rate });
  mock().behave("frankfurter", {
    body: [quote("EUR", 0.8), quote("GBP", 0), quote("JPY", 1, "2020-01-01"), null],
  });
  expect((await fetchRates(TODAY, mock().context())).value.perUsd).toEqual({
    ...bundledRates.perUsd,
    EUR: 0.8,
  });
});

test("an empty reply is no answer", async () => {
  mock().behave("frankfurter", "empty");
  expect(await fetchRates(TODAY, mock().context())).toEqual({
    ok: false,
    reason: "Frankfurter has no rates",
  });
});

test("rates are never dated after the traveller's today, whoever asked first", async () => {
  expect((await fetchRates(TODAY, mock().context())).value).toMatchObject({
    date: TODAY,
    perUsd: { JPY: 100 },
  });
  expect((await fetchRates("2027-01-01", mock().context())).value.date).toBe("2027-01-01");
});
