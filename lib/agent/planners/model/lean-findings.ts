import { withoutClutter } from "../../wording/describe-state";
import { isJson } from "../../tool-calls/is-json";

/** Findings as a specialist needs them. The page shows their sources, and the prompt says what is an estimate. */
export function leanFindings(result: string): string {
  if (!isJson(result)) return result;
  let day: string | undefined;
  return JSON.stringify(withoutClutter(JSON.parse(result)), (key, value: unknown) => {
    const isEmpty = Array.isArray(value) && value.length === 0;
    if (key === "sources" || isEmpty || (key === "basis" && value === "estimate")) return undefined;
    if (typeof value !== "string") return value;
    if (key === "date") day = value;
    // A day's stops follow its date.
    return key === "start" && value.startsWith(`${day}T`) ? value.slice(-"HH:MM".length) : value;
  });
}
