import type { Place } from "@/lib/trip/basics/values";
import type { SaidDay, MeaningOf, Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { variantTable } from "../../words/word-list";
import { settlePlace } from "../where/settle-place";

export type FlightEnd = { place?: Place; day?: SaidDay; clock?: MeaningOf<"clock"> };
/** A booked train, bus or ferry is read just as a flight is, and has its `vehicle`. */
export type Flight = { vehicle?: string; number?: string; home?: boolean; from: FlightEnd; to: FlightEnd };

const opensReturn = cue("return*|inbound|(fly*|flight|coming|going)? (home|back)");
const startsLeg = cue("<place> (to|-) <place>");
const arrives = cue("land*|arrive*|arrival|get* (in|into)");
const departs = cue("depart*|departure|leave*|take* off");

export const VEHICLES = variantTable({
  Train: `train trains rail sleeper couchette eurostar amtrak acela shinkansen tgv ouigo sncf nightjet railjet
    euronight intercity frecciarossa trenitalia italo renfe iryo lner ktx`,
  Bus: "bus flixbus greyhound megabus",
  Ferry: "ferry catamaran hydrofoil",
});

const setsOff = cue("fly|flying|leave|leaving|depart|departing");
const namesAFlight = cue("flight|flights|fly|flying|<flight>");
const isPartOfTheNews = cue("moved|delayed|changed|rescheduled|bought|inbound|pushed|airline");

const isEmpty = ({ from, to, number }: Flight) => !number && Object.keys({ ...from, ...to }).length === 0;

/** Gathers flights from their details, in the order that they are given. */
export class Flights {
  private current: Flight = { from: {}, to: {} };
  private readonly all = [this.current];
  /** The end of the current flight that a date or a time belongs to. */
  private side: "from" | "to" = "from";

  constructor(private readonly reading: Reading) {}

  get found(): Flight[] {
    return this.all.filter((flight) => !isEmpty(flight));
  }

  private begin(home?: boolean): void {
    this.current = { home, vehicle: home ? this.current.vehicle : undefined, from: {}, to: {} };
    this.all.push(this.current);
    this.side = "from";
  }

  /** Follows the words that say which flight, and which end of it, is spoken of. */
  steer(index: number): void {
    const { reading, current } = this;
    if (namesAFlight(reading, index) && isEmpty(current)) current.vehicle = undefined;
    if (opensReturn(reading, index) && !(current.home && !current.from.day && !current.from.clock)) {
      // "FR1235 back at 9pm" says which way it goes after its number.
      const isOnlyNumbered = this.all.length > 1 && isEmpty({ ...current, number: undefined });
      if (isEmpty(current) || isOnlyNumbered) current.home = true;
      else this.begin(true);
    }
    const hasOnlyLanded = this.side === "to" && this.current.to.day && !this.current.from.day;
    if (hasOnlyLanded && setsOff(reading, index)) this.begin(true);
    if (arrives(reading, index)) this.side = "to";
    if (departs(reading, index)) this.side = "from";
  }

  /** Whether the token was a detail of a flight. */
  take(token: Token, index: number): boolean {
    const { meaning } = token;
    const vehicle = VEHICLES.get(token.symbol);
    const endFor = (detail: "day" | "clock") => this.current[this.current.from[detail] ? "to" : this.side];
    if (vehicle) this.current.vehicle = vehicle;
    else if (meaning?.kind === "place") return this.takePlace(token, index);
    else if (meaning?.kind === "range") this.takeRange(meaning);
    else if (meaning?.kind === "date") endFor("day").day = meaning.day;
    else if (meaning?.kind === "clock") endFor("clock").clock = meaning;
    else if (meaning?.kind === "flight") {
      if (this.current.number) this.begin();
      this.current.number = meaning.number;
    } else return isPartOfTheNews(this.reading, index);
    return true;
  }

  private takePlace(token: Token, index: number): boolean {
    const previous = this.reading.symbolAt(index - 1);
    const isLeft = /^(from|of)$/.test(previous) || (previous === "," && startsLeg(this.reading, index));
    const isReached =
      /^(to|into|-)$/.test(previous) || token.hyphenated || this.side === "to" || this.current.from.place;
    const end = isReached && !isLeft ? "to" : "from";
    if (end === "from" && this.current.from.place) this.begin();
    if (this.current[end].place) return false;
    this.current[end].place = settlePlace(this.reading, token);
    return true;
  }

  private takeRange({ first, last }: MeaningOf<"range">): void {
    const out = this.current;
    out.from.day = {
      ...first,
      month: first.month ?? (Number(first.day) <= Number(last.day) ? last.month : undefined),
    };
    this.begin(true);
    this.current.from.day = last;
    // The places that follow the dates are still those of the way out.
    if (!out.from.place && !out.to.place) this.current = out;
  }
}
