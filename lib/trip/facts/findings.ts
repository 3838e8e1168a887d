import type { LiveData } from "./live-data";
import type { Notice } from "../notices/schema";
import type { Budget, Item, Problem } from "../trip";
import type { Link, Place } from "../basics/values";
import type { Weather } from "./weather";

export type StopFacts = {
  place: Place;
  countryName: string;
  from: string;
  to: string;
  airports: { iata: string; name: string; km: number }[];
  /** From the origin. */
  distanceKm?: number;
  /** How far its clocks are ahead of the origin's, on the day of arrival. */
  hoursAhead?: number;
  /** Local clock times on the first day; no sunrise or sunset in the polar day and night. */
  daylight: { sunrise?: string; sunset?: string; hours: number };
  holidays: { date: string; name: string }[];
  currency?: string;
  languages: string[];
  emergency?: string;
  weather?: Weather;
};

export type StopSights = {
  place: string;
  sights: { name: string; why: string; url: string }[];
  /** How many there are in all. */
  known: number;
};

type Basis = {
  sources: { label: string; url?: Link["url"] }[];
  /** What was used instead, where a provider did not answer. */
  notes?: string[];
  live?: LiveData;
};

/** The result of each specialist's tool, by the tool's name: what its card shows and its model reads. */
export type Findings = {
  look_up_places: Basis & { stops: StopFacts[] };
  find_sights: Basis & { stops: StopSights[] };
  fetch_sights: Basis & { stops: StopSights[] };
  fetch_weather: Basis & { stops: { place: string; days: Weather[] }[] };
  fetch_rates: Basis & { rates: { from: string; to: string; rate: number }[] };
  find_legs: Basis & { legs: Item[] };
  find_stays: Basis & { stays: Item[] };
  fetch_offers: Basis & { searches: { from: string; to: string; date: string; offers: number }[] };
  fetch_roads: Basis & { drives: { from: string; to: string; minutes: number }[] };
  fetch_trains: Basis & { searches: { from: string; to: string; date: string; trains: number }[] };
  schedule_days: Basis & {
    days: {
      date: string;
      place?: string;
      notes?: string[];
      notices?: Notice[];
      stops: { id: string; title: string; start: string }[];
    }[];
    problems: Problem[];
    budget?: Budget;
  };
};
