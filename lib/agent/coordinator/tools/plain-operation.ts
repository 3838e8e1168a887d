import { z } from "zod";
import { isMainLeg } from "@/lib/schedule/route/previous";
import { type Operation, operationSchema } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/basics/time";
import { clockSchema, dateSchema } from "@/lib/trip/basics/values";
import { isOuting } from "@/lib/trip/items";
import { pointAt } from "../../advice/plausible";
import { atSchema } from "../../advice/schemas";
import { itemNamed, placeNamed } from "../../advice/vet";
import { parse, ToolError } from "../../tool-calls/tool";
import { readPlace } from "./plain-place";
import { isBlank } from "../../tool-calls/mend-arguments";

const SIGNATURES = {
  add: "title, at, date?, start?, minutes?, kind?",
  remove: "itemId",
  move: "itemId, date",
  retime: "itemId, start",
  swap_days: "first, second",
  delay: "itemId?, minutes",
  swap: "itemId, title?",
  fix: "",
  mark_day: "date, as",
  limit_day: "date, start?, end?",
  add_stop: "place, at, nights, after?, length",
  drop_stop: "stop, length",
  set_nights: "stop, nights, length",
  set_length: "by",
  shift_dates: "days",
  undo: "",
};

const text = (description: string) => z.string().optional().describe(description);
const count = (description: string) => z.int().optional().describe(description);

const signatures = (...only: string[]) =>
  z.string().describe(
    Object.entries(SIGNATURES)
      .filter(([op]) => only.length === 0 || only.includes(op))
      .map(([op, fields]) => `${op}(${fields})`)
      .join(" "),
  );

/** One flat shape for the operations that a model needs. A union of them all would cost thousands of tokens. */
export const offeredOperationSchema = z.object({
  op: signatures(),
  itemId: text("An item's title, or its id where one is shown"),
  title: text("What to add"),
  kind: z.enum(["visit", "meal", "other"]).optional().describe("Default visit"),
  at: atSchema.optional(),
  date: dateSchema.optional(),
  start: clockSchema.optional(),
  end: clockSchema.optional(),
  minutes: count("How long, or how late"),
  first: dateSchema.optional(),
  second: dateSchema.optional(),
  as: z.enum(["light", "free", "normal", "wet"]).optional().describe("How full, or rainy"),
  place: text("The new stop, with its country"),
  stop: text("A stop's name"),
  after: text("The stop before it"),
  nights: count("Nights there"),
  length: z.enum(["change", "keep"]).optional().describe("keep: other stops make up the nights"),
  by: count("Nights more, or fewer if negative"),
  days: count("Days later, or earlier if negative"),
});

export const offeredItemOperationSchema = offeredOperationSchema
  .pick({ itemId: true, date: true, start: true })
  .extend({ op: signatures("remove", "move", "retime") });

/** An operation as a model gives it, with places, stops and items by name. A typed one passes unchanged. */
function readOperation(given: Record<string, unknown>, { brief, trip }: State) {
  const { at, place, itemId, title, name, op } = given;
  const read = {
    ...given,
    beforeId: given.beforeId || undefined,
    ...(Array.isArray(at) && { at: undefined }),
  };
  const coordinates = atSchema.safeParse(at).data;
  const stops = brief?.stops.map((stop) => stop.place) ?? [];
  const named = ["stop", "after", "before"].flatMap((field) => {
    const value = given[field];
    return typeof value === "string" ? [[field, placeNamed(value, stops)?.name ?? value]] : [];
  });
  Object.assign(read, Object.fromEntries(named));

  if (typeof place === "string" && (op === "add_stop" || op === "replace_stop")) {
    const found = readPlace(place, coordinates, stops);
    if ("question" in found) throw new ToolError(`${found.question.text} Give its \`at\`.`);
    Object.assign(read, { place: found.place });
  } else if (coordinates) {
    const point = pointAt(coordinates);
    Object.assign(read, { place: point && { name: title ?? name, ...point } });
  }
  if (typeof itemId === "string") {
    const items = trip?.items ?? [];
    const day = op === "move" ? [] : items.filter(({ start }) => localDate(start) === given.date);
    const likeliest = op === "delay" ? items.filter(isMainLeg) : day;
    const item =
      items.find(({ id }) => id === itemId) ?? itemNamed(itemId, likeliest) ?? itemNamed(itemId, items);
    Object.assign(read, { itemId: item?.id ?? itemId });
  }
  return parse(operationSchema, read);
}

/** A move that is given a `start` is also a retiming, and the other way round. */
export function readOperations(given: Record<string, unknown>, state: State): Operation[] {
  const operation = readOperation(given, state);
  if (operation.op === "move" && given.start)
    return [operation, parse(operationSchema, { ...given, op: "retime", itemId: operation.itemId })];
  if (operation.op !== "retime" || !given.date) return [operation];
  const item = state.trip?.items.find(({ id }) => id === operation.itemId);
  return item && isOuting(item) && localDate(item.start) !== given.date
    ? [parse(operationSchema, { op: "move", itemId: item.id, date: given.date }), operation]
    : [operation];
}

/** The fields of an operation that it has no use for. A date may only tell which item is meant. */
export function unusedFields(given: Record<string, unknown>, read: Operation[]): string[] {
  const used: object = Object.assign({}, ...read);
  const unused = Object.keys(given).filter(
    (field) =>
      !isBlank(given[field]) &&
      !((field === "at" ? "place" : field) in used) &&
      !(field === "date" && "itemId" in used),
  );
  return unused.length > 0
    ? [`Ignored, as ${String(given.op)} takes no such field: ${unused.join(", ")}.`]
    : [];
}
