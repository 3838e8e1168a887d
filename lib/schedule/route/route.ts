import type { Temporal } from "temporal-polyfill";
import type { BriefChanges } from "@/lib/trip/brief";
import type { Windows } from "@/lib/trip/day/window";
import type { LiveData } from "@/lib/trip/facts/live-data";
import type { Notice } from "@/lib/trip/notices/schema";
import type { Assumption, Item, Problem, Trip } from "@/lib/trip/trip";
import type { Place, Point } from "@/lib/trip/basics/values";

export type RouteContext = { now: Temporal.ZonedDateTime; live?: LiveData; previous?: Trip };

/** The time at one stop, between the journey in and the journey out. */
export type Sojourn = {
  place: Place;
  /** The stay's area, or the booked hotel. */
  base: Point;
  /** The days that do not simply run from the base and back. */
  windows?: Windows;
  /** Free at the base from this zoned time. */
  arrive: string;
  /** Must be back at the base by this zoned time. */
  leave: string;
  nights: number;
  isHalt?: boolean;
  afterLongFlight: boolean;
};

/** Answered by `live.offers[key]`. */
export type FlightSearch = { key: string; from: string; to: string; date: string; adults: number };

/** A choice that is close enough to put to the traveller. The default comes first. */
export type CloseCall = { question: string; options: { label: string; changes: BriefChanges }[] };

export type Route = {
  /** Flights, ground legs, stays, and every booking of any kind, in order of start. */
  items: Item[];
  /** In the order of travel. */
  sojourns: Sojourn[];
  assumptions: Assumption[];
  unmet: Notice[];
  problems: Problem[];
  reasons: Notice[];
  flightSearches: FlightSearch[];
  closeCalls: CloseCall[];
};
