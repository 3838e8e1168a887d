import type { Brief, BriefChanges } from "./brief";

export function changeBrief(brief: Brief | undefined, changes: BriefChanges): Brief {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const fields = Object.entries({ ...brief, ...Object.fromEntries(given) });
  return { stops: [], ...Object.fromEntries(fields.filter(([, value]) => value !== null)) };
}
