// `npm run doctor`: checks the settings, the database and the model, and says what to mend.
import { plannerName, settings } from "@/lib/settings";
import { loadEnvFile } from "../bin/env-file.js";
import { messageOf } from "./doctor/message-of";

async function checkSettings(): Promise<string> {
  loadEnvFile(".env");
  return `All are valid. The planner is ${plannerName(settings())}.`;
}

async function passes(subject: string, check: () => Promise<string>): Promise<boolean> {
  try {
    console.log(`ok    ${subject}: ${await check()}`);
    return true;
  } catch (error) {
    console.log(`MEND  ${subject}: ${messageOf(error)}`);
    return false;
  }
}

if (!(await passes("Settings", checkSettings))) process.exit(1);
// These read the settings as they load.
const { checkDatabase } = await import("./doctor/check-database");
const { checkModel } = await import("./doctor/check-model");
const results = [await passes("Database", checkDatabase), await passes("Model", checkModel)];
process.exit(results.every(Boolean) ? 0 : 1);
