import type { Brief, BriefChanges } from "../brief";

export function changeBrief(brief: Brief | undefined, changes: BriefChanges): Brief {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const fields = Object.entries({ ...brief, ...Object.fromEntries(given) });
  return { stops: [], ...Object.fromEntries(fields.filter(([, value]) => value !== null)) };
}

/** As a change, a list with nothing left in it clears its field. */
export const listOrNull = <Entry>(list: Entry[] | undefined) => (list?.length ? list : null);
