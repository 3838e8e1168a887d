"use client";

import { TripPane } from "@/components/trip/trip-pane";
import { Choices } from "./questions/choices";
import { Delegations } from "./cards/delegations";
import { Markdown } from "./turns/markdown";
import * as onDemand from "./on-demand";
import { ThreadScreen } from "./thread-screen";
import { ToolCallView } from "./tools/tool-call";

// A stored thread renders these at once, so they are bundled here. On demand, they would load one after another.
onDemand.Choices.provide(Choices);
onDemand.Delegations.provide(Delegations);
onDemand.Markdown.provide(Markdown);
onDemand.ToolCallView.provide(ToolCallView);
onDemand.TripPane.provide(TripPane);

export const StoredThreadScreen = ThreadScreen;
