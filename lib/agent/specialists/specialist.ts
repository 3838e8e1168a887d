import type { ProviderContext } from "@/lib/providers/provider";
import type { CloseCall } from "@/lib/schedule/route/route";
import type { Brief } from "@/lib/trip/brief";
import type { LiveData } from "@/lib/trip/facts/live-data";
import type { Given } from "../advice/schemas";
import type { Assignment } from "./assignment";

/** A tool that answers from the trip and bundled data, with no model and no network. */
export type LookUp<Found = object> = {
  name: string;
  description: string;
  /** Nothing, where the brief is not yet enough to go on. */
  find: (assignment: Assignment) => Found | undefined;
  /** The same for a model, where it needs other things than the card shows. */
  tell?: (assignment: Assignment) => string | undefined;
};

/** A tool that asks a live provider. Its name starts with `fetch_`. */
export type Fetch<Found = { live?: LiveData }> = {
  name: `fetch_${string}`;
  /** The specialist in whose card it runs. */
  role: string;
  isNeeded: (assignment: Assignment, context: ProviderContext) => boolean | Promise<boolean>;
  fetch: (assignment: Assignment, context: ProviderContext) => Promise<Found>;
};

export type Specialist = {
  /** Its role on the wire. */
  name: string;
  /** The order of its card, where the built-in planner calls several specialists. */
  position: number;
  /** Completes "It finds…", for the coordinator. */
  purpose: string;
  /** For a model. */
  prompt: string;
  gathers: LookUp[];
  /** What a model may submit in its name. */
  decides?: (keyof Given)[];
  /** Whether it may propose edits to the trip. */
  edits?: boolean;
  /** Whether a change to this field of the brief calls for its work again. */
  caresAbout: (field: keyof Brief) => boolean;
  /** The built-in planner's report. Its first sentence is the card's one-line finding. */
  report: (assignment: Assignment) => string;
  /** A choice that the built-in planner leaves to the traveller. */
  closeCall?: (assignment: Assignment) => Promise<CloseCall | undefined>;
};
