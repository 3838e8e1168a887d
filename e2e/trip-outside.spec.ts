import { finishes, gate, says, script } from "./helpers/outside-agent";
import { PORTS, urlOf } from "./helpers/servers";
import { expect, expectAccessible, plan, runEnded, send, show, test } from "./helpers/test";
import { item, pane } from "./helpers/trip";

test.use({ baseURL: urlOf(PORTS.relay) });

const snapshot = (state) => ({ type: "STATE_SNAPSHOT", snapshot: state });

const TRIP = {
  problems: [{ itemId: "walk", message: "The gardens are shut.", remedies: ["Go on Sunday."] }],
  items: [
    {
      id: "flight",
      kind: "flight",
      title: "To Honolulu",
      start: "2027-03-21T01:00:00+13:00[Pacific/Auckland]",
      end: "2027-03-20T10:45:00-10:00[Pacific/Honolulu]",
      basis: "offer",
      testOffer: true,
      flightNumber: "ZZ10",
      price: { amount: 61000, currency: "JPY" },
      source: "A test provider",
    },
    {
      id: "walk",
      kind: "visit",
      title: "<b>Gardens</b>",
      start: "2027-03-20T14:00:00-10:00[Pacific/Honolulu]",
      end: "2027-03-20T15:00:00-10:00[Pacific/Honolulu]",
      basis: "estimate",
      unverified: true,
      source: "A model",
    },
  ],
};

test("another backend's trip shows with its marks, and editing waits for its run", async ({ page }) => {
  const pause = gate();
  await page.goto("/");
  await send(page, await script([snapshot({ trip: TRIP }), pause, ...says("Done."), finishes()]));
  await show(page, "Trip");
  await expect(item(page, "flight")).toContainText(/ZZ10 · (JP)?¥61,000Test offer, not real.*−1/);
  await expect(item(page, "walk")).toContainText(/<b>Gardens<\/b>.*Unverified.*shut\.Go on Sunday/);
  const handle = page.getByRole("button", { name: /^Move / });
  await expect(pane(page)).toContainText("Editing waits");
  await expect(handle).toBeDisabled();
  await expectAccessible(page);
  await pause.open();
  await runEnded(page);
  await expect(handle).toBeEnabled();
});

test("state that is not a trip is named, and the conversation goes on @desk", async ({ page }) => {
  await plan(page, await script([snapshot({ trip: { items: "soon" } }), ...says("Hello."), finishes()]));
  await expect(pane(page)).toContainText(/No trip to show.*trip\.items/);
  await expect(page.getByRole("log")).toContainText("Hello.");
});
