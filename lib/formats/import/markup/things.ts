import { decodeHTMLStrict } from "entities";
import { oneLine } from "../../one-line";
import type { Thing } from "./markup";

const LONGEST_TEXT = 2000;
const MOST_VALUES = 40;

const isThing = (value: unknown): value is Thing =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Reads schema.org data, in which any value may be a list, bare text, an object or a reference to one. */
export class Node {
  constructor(
    private readonly value: unknown,
    private readonly byId: Map<unknown, Thing>,
  ) {}

  all(name: string): Node[] {
    const own = isThing(this.value) ? this.value : {};
    const value = own[name] ?? this.byId.get(own["@id"])?.[name] ?? [];
    return (Array.isArray(value) ? value.slice(0, MOST_VALUES) : [value]).map(
      (each) => new Node(each, this.byId),
    );
  }

  /** The first of these properties that is there. */
  get(...names: string[]): Node {
    return names.flatMap((name) => this.all(name))[0] ?? new Node(undefined, this.byId);
  }

  /** Its text or, for an object, its name. */
  get text(): string | undefined {
    const { value } = isThing(this.value) ? this.get("@value", "name") : this;
    if (typeof value !== "string" && typeof value !== "number") return undefined;
    const text = String(value).slice(0, LONGEST_TEXT);
    // Templates escape for HTML even inside JSON.
    return oneLine(decodeHTMLStrict(text)) || undefined;
  }

  /** "https://schema.org/FlightReservation" and "schema:FlightReservation" are "FlightReservation". */
  get term(): string {
    return (
      (this.text ?? (isThing(this.value) ? this.get("@id").text : undefined))
        ?.split(/[/:#]/)
        .findLast(Boolean) ?? ""
    );
  }
}

function typesOf(thing: Thing): string {
  return [thing["@type"]]
    .flat()
    .filter((type) => typeof type === "string")
    .join(" ");
}

/** Every reservation, however deep in graphs, lists and packages it lies. */
export function reservationsAmong(roots: unknown[]): { node: Node; parent?: Node }[] {
  const byId = new Map<unknown, Thing>();
  const found = [];
  // A queue, since a file can nest deeper than the call stack.
  const queue: { value: unknown; parent?: Node }[] = [{ value: roots }];
  for (const { value, parent } of queue) {
    if (typeof value !== "object" || value === null) continue;
    let outer = parent;
    if (isThing(value)) {
      if (value["@id"] && Object.keys(value).length > 2) byId.set(value["@id"], value);
      if (/Reservation\b/.test(typesOf(value))) found.push({ node: new Node(value, byId), parent });
      if (/ReservationPackage\b/.test(typesOf(value))) outer = new Node(value, byId);
    }
    for (const child of Object.values(value))
      if (typeof child === "object") queue.push({ value: child, parent: outer });
  }
  return found;
}
