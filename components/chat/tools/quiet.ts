import { BookOpen, NotebookPen, PencilLine, Sparkles } from "lucide-react";
import type { Renderer } from "./renderer";

// The coordinator's own tools have no view: what they did shows in its reply and in the trip.

export const updateBrief: Renderer = {
  name: "update_brief",
  icon: NotebookPen,
  labels: ["Noting your wishes", "Noted your wishes"],
};

export const editTrip: Renderer = {
  name: "edit_trip",
  icon: PencilLine,
  labels: updateBrief.labels,
};

export const submit: Renderer = {
  name: "submit",
  icon: Sparkles,
  labels: ["Checking its suggestions", "Had its suggestions checked"],
};

export const suggestDestinations: Renderer = {
  name: "suggest_destinations",
  icon: Sparkles,
  labels: ["Comparing destinations", "Compared destinations"],
};

export const readFindings: Renderer = {
  name: "read_findings",
  icon: BookOpen,
  labels: ["Reading the findings", "Read the findings"],
};
