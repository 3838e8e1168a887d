import { Accessibility, Check, Pin } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import { isMovable } from "@/lib/trip/day/agenda";
import { doubtAbout, advisedMark } from "@/lib/trip/wording/labels";
import type { Item } from "@/lib/trip/trip";
import { Phrased } from "../parts/phrase";

const ACCESS = {
  yes: { tone: "accent", words: "Step-free" },
  partly: { tone: "warn", words: "Partly step-free" },
  no: { tone: "danger", words: "Has steps" },
  unknown: { tone: "warn", words: "Access unknown" },
} as const;

/** Whatever tells a real thing from a guess. A sight's own basis is in its details. */
export function ItemBadges({ item, showsAccess }: { item: Item; showsAccess?: boolean }) {
  const doubt = doubtAbout(item);
  const access = ACCESS[item.stepFree ?? "unknown"];
  return (
    <>
      {item.basis === "estimate" && !isMovable(item) && item.anchor !== "work" && (
        <Badge className="border-edge border border-dashed bg-transparent py-px">
          <Phrased>Estimate</Phrased>
        </Badge>
      )}
      {item.basis === "offer" && (
        <Badge tone={item.testOffer ? "warn" : "sky"}>
          {item.testOffer ? "Test offer, not real" : "Offer"}
        </Badge>
      )}
      {item.basis === "booked" && (
        <Badge tone="accent">
          <Check aria-hidden className="size-3" />
          <Phrased>Booked</Phrased>{" "}
        </Badge>
      )}
      {item.guessed?.map((time) => (
        <Badge key={time} tone="warn">
          {time === "start" ? "Start" : "End"} time guessed
        </Badge>
      ))}
      {doubt && (
        <Badge tone={item.place ? undefined : "warn"}>
          <Phrased>{doubt}</Phrased>
        </Badge>
      )}
      {showsAccess && item.kind === "visit" && (
        <Badge tone={access.tone}>
          <Accessibility aria-hidden className="size-3" />
          <Phrased>{access.words}</Phrased>
          {advisedMark(item, "stepFree")}
        </Badge>
      )}
      {item.pinned && item.basis !== "booked" && (
        <Badge tone="clay">
          <Pin aria-hidden className="size-3" />
          <Phrased>{item.anchor ? "Fixed" : "Pinned"}</Phrased>{" "}
        </Badge>
      )}
    </>
  );
}
