import type { Page } from "@playwright/test";
import { dialog, pane, press } from "./trip";

/** From the trip's pane, makes an invitation and gives its address. */
export async function invite(owner: Page, name: string): Promise<string> {
  await press(pane(owner), "Group");
  await press(owner, "Invite");
  await dialog(owner).getByLabel("Your name").fill(name);
  await press(owner, "Create invitation link");
  return dialog(owner).getByLabel("Invitation link").inputValue();
}

export async function accept(guest: Page, url: string, name: string): Promise<void> {
  await guest.goto(url);
  await guest.getByLabel("Your name").fill(name);
  await press(guest, "Join the trip");
  await guest.waitForURL(/\/t\//);
}
