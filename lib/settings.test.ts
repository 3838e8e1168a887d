import { expect, it } from "vitest";
import { readSettings } from "./settings";

it("is safe by default", () => {
  expect(readSettings({ PORT: " ", ACCESS_CODE: "" })).toMatchObject({
    HOST: "127.0.0.1",
    APP_URL: "http://localhost:3000",
    RATE_LIMITS: true,
    TRUSTED_PROXIES: 0,
  });
});

it.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["HOST", "http://localhost"],
  ["APP_URL", "trips.example.com"],
  ["APP_URL", "https://example.com/trips"],
  ["DATABASE_URL", "mysql://user:hunter2@localhost/trips"],
  ["AUTH_SECRET", "hunter2"],
  ["DAILY_TOKENS", "-1"],
  ["DAILY_TOKENS", "1.000"],
  ["RATE_LIMITS", "maybe"],
  ["OFFLINE", "2"],
  ["OPENAI_BASE_URL", "localhost:11434"],
  ["OPENAI_REASONING_EFFORT", "lots"],
  ["OPENAI_API_KEY", "“sk-hunter2”"],
  ["DUFFEL_ACCESS_TOKEN", "hunter2\nhunter2"],
  ["MODEL_TIMEOUT_SECONDS", "99999999"],
])("refuses %s=%s by name, without repeating the value", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}: (?!.*hunter2).*$`));
});

it("reads values as people type them", () => {
  expect(
    readSettings({
      DAILY_TOKENS: "2,500,000",
      RATE_LIMITS: "OFF ",
      LOG_LEVEL: "WARN",
      APP_URL: "https://Trips.example.com/",
    }),
  ).toMatchObject({
    DAILY_TOKENS: 2_500_000,
    RATE_LIMITS: false,
    LOG_LEVEL: "warn",
    APP_URL: "https://trips.example.com",
  });
});

it("takes its address from Vercel", () => {
  const vercel = {
    VERCEL: "1",
    VERCEL_URL: "abc.vercel.app",
    VERCEL_PROJECT_PRODUCTION_URL: "trips.example.com",
  };

  const addressIn = (VERCEL_ENV) =>
    readSettings({ ...vercel, VERCEL_ENV, DATABASE_URL: "postgres://db/trips" }).APP_URL;
  expect(["production", "preview"].map(addressIn)).toEqual([
    "https://trips.example.com",
    "https://abc.vercel.app",
  ]);
});
