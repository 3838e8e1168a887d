import { once } from "@/lib/atlas/once";
import { warmUp } from "@/lib/bridge/warm-up";
import { settings } from "@/lib/settings";

/** Anyone may ask, so a process does the work only once. */
export const ready = once(() => warmUp(settings()));
