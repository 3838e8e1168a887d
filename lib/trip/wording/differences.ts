import type { Brief } from "../brief";
import { isSame } from "../basics/is-same";
import { FIELD_NAMES, type FieldName } from "../wishes/fields";

/** A field that two briefs disagree on. The value is absent where a brief does not have it. */
export type Difference = {
  [Field in FieldName]: { field: Field; was?: Brief[Field]; now?: Brief[Field] };
}[FieldName];

/** An empty list and an unticked box say no more than nothing does. */
const stated = (value: unknown) => (value === false || isSame(value, []) ? undefined : value);

export function differencesOf(before: Brief | undefined, after: Brief | undefined): Difference[] {
  return FIELD_NAMES.flatMap((field) => {
    const [was, now] = [stated(before?.[field]), stated(after?.[field])];
    return isSame(was, now) ? [] : ({ field, was, now } as Difference);
  });
}
