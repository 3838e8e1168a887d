import {
  BedDouble,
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
import type { Item } from "@/lib/trip/trip";

export const MODES: Record<NonNullable<Item["mode"]>, { icon: LucideIcon; words: string }> = {
  walk: { icon: Footprints, words: "on foot" },
  transit: { icon: TramFront, words: "by public transport" },
  taxi: { icon: CarTaxiFront, words: "by taxi" },
  car: { icon: Car, words: "by car" },
  train: { icon: TrainFront, words: "by train" },
  bus: { icon: Bus, words: "by bus" },
  ferry: { icon: Ship, words: "by ferry" },
};

const KINDS: Record<Item["kind"], { icon: LucideIcon; tone: Tone }> = {
  flight: { icon: Plane, tone: "sky" },
  ground: { icon: TramFront, tone: "sky" },
  stay: { icon: BedDouble, tone: "clay" },
  visit: { icon: Landmark, tone: "accent" },
  meal: { icon: Utensils, tone: "neutral" },
  other: { icon: Clock, tone: "neutral" },
};

export const lookOf = ({ kind, mode }: Pick<Item, "kind" | "mode">) =>
  mode ? { ...KINDS[kind], icon: MODES[mode].icon } : KINDS[kind];
