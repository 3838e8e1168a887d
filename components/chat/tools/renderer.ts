import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export type Renderer = {
  /** The tool whose calls it shows. */
  name: string;
  icon: LucideIcon;
  /** What the call is doing, and what it did. */
  labels: [working: string, done: string];
  /**
   * Shows the parsed result. Without it, the call is one quiet line. A method, so that each renderer may
   * name its own result; one that meets another shape throws, and the default takes its place.
   */
  View?(this: void, props: ViewProps<unknown>): ReactNode;
};

export type ViewProps<Result> = { result: Result; args: unknown; locale: string };
