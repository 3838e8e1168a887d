import {
  BedDouble,
  BookOpen,
  CalendarDays,
  CloudSun,
  Coins,
  Landmark,
  MapPin,
  MessageCircleQuestion,
  NotebookPen,
  PencilLine,
  Route,
  Sparkles,
  Tags,
} from "lucide-react";
import { Days } from "./days";
import { Legs, Offers, Stays } from "./bookings";
import { Forecast, Places, Rates } from "./places";
import { Exchange } from "./exchange";
import type { Renderer } from "./renderer";
import { Sights } from "./sights";

/** How each tool's call is shown, by its name. A tool that is not here gets the default in `tool-call.tsx`. */
export const RENDERERS = new Map<string, Renderer>([
  [
    "look_up_places",
    { icon: MapPin, labels: ["Looking up the places", "Looked up the places"], View: Places },
  ],
  ["find_sights", { icon: Landmark, labels: ["Finding sights", "Found sights"], View: Sights }],
  ["fetch_sights", { icon: Landmark, labels: ["Fetching more sights", "Fetched more sights"], View: Sights }],
  [
    "fetch_weather",
    { icon: CloudSun, labels: ["Fetching the weather", "Fetched the weather"], View: Forecast },
  ],
  [
    "fetch_rates",
    { icon: Coins, labels: ["Fetching exchange rates", "Fetched exchange rates"], View: Rates },
  ],
  ["find_legs", { icon: Route, labels: ["Working out the travel", "Worked out the travel"], View: Legs }],
  [
    "find_stays",
    { icon: BedDouble, labels: ["Working out the nights", "Worked out the nights"], View: Stays },
  ],
  ["fetch_offers", { icon: Tags, labels: ["Searching for offers", "Searched for offers"], View: Offers }],
  [
    "schedule_days",
    { icon: CalendarDays, labels: ["Scheduling the days", "Scheduled the days"], View: Days },
  ],
  ["ask_traveller", { icon: MessageCircleQuestion, labels: ["Asking you", "Asked you"], View: Exchange }],
  ["update_brief", { icon: NotebookPen, labels: ["Noting your wishes", "Noted your wishes"] }],
  ["edit_trip", { icon: PencilLine, labels: ["Editing the trip", "Edited the trip"] }],
  ["suggest_destinations", { icon: Sparkles, labels: ["Comparing destinations", "Compared destinations"] }],
  ["read_findings", { icon: BookOpen, labels: ["Reading the findings", "Read the findings"] }],
]);
