import { once } from "@/lib/trip/basics/once";
import { warmUp } from "@/lib/bridge/warm-up";
import { settings } from "@/lib/settings";

/** Warms up once per process, since the route that calls it needs no sign-in. */
export const ready = once(() => warmUp(settings()));
