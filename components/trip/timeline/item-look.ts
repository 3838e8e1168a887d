import {
  BedDouble,
  Bike,
  Briefcase,
  Bus,
  Car,
  CarTaxiFront,
  Clock,
  Footprints,
  Landmark,
  type LucideIcon,
  Plane,
  Ship,
  TrainFront,
  TramFront,
  Utensils,
} from "lucide-react";
import type { Tone } from "@/components/ui/badge";
import { isWayInOrOut } from "@/lib/trip/items";
import type { Hop, Item } from "@/lib/trip/trip";

export const MODE_ICONS: Record<Hop["mode"], LucideIcon> = {
  walk: Footprints,
  bike: Bike,
  transit: TramFront,
  taxi: CarTaxiFront,
  car: Car,
  train: TrainFront,
  bus: Bus,
  ferry: Ship,
};

const KINDS: Record<Item["kind"], { icon: LucideIcon; tone: Tone }> = {
  flight: { icon: Plane, tone: "sky" },
  ground: { icon: TramFront, tone: "sky" },
  stay: { icon: BedDouble, tone: "clay" },
  visit: { icon: Landmark, tone: "accent" },
  meal: { icon: Utensils, tone: "neutral" },
  other: { icon: Clock, tone: "neutral" },
};

const ANCHORS: Record<NonNullable<Item["anchor"]>, { icon: LucideIcon; tone: Tone }> = {
  airport: KINDS.flight,
  ship: { icon: Ship, tone: "sky" },
  work: { icon: Briefcase, tone: "clay" },
};

export function lookOf(item: Pick<Item, "kind" | "mode" | "anchor" | "written" | "place">) {
  const { kind, mode, anchor, place } = item;
  if (isWayInOrOut(item)) return place?.iata ? KINDS.flight : KINDS.ground;
  return anchor ? ANCHORS[anchor] : mode ? { ...KINDS[kind], icon: MODE_ICONS[mode] } : KINDS[kind];
}
