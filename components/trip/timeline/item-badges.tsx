import { Check, Pin } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import { isMovable } from "@/lib/trip/agenda";
import { doubtAbout } from "@/lib/trip/labels";
import type { Item } from "@/lib/trip/trip";
import { Phrased } from "../phrase";

/** Whatever tells a real thing from a guess. A sight's own basis is in its details. */
export function ItemBadges({ item }: { item: Item }) {
  const doubt = doubtAbout(item);
  return (
    <>
      {item.basis === "estimate" && !isMovable(item) && (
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
      {item.pinned && item.basis !== "booked" && (
        <Badge tone="clay">
          <Pin aria-hidden className="size-3" />
          <Phrased>Pinned</Phrased>{" "}
        </Badge>
      )}
    </>
  );
}
