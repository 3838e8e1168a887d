import { TicketPlus } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

/** The whole window takes the drop, since a near miss would make the browser leave the page for the file. */
export function DropZone({ onDrop }: { onDrop: (files: File[]) => void }) {
  const [over, setOver] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      addEventListener(type, (event) => holdsFiles(event) && handle(event), { signal: listening.signal });
    on("dragover", (event) => {
      event.preventDefault();
      setOver(true);
    });
    on("dragleave", (event) => event.relatedTarget ?? setOver(false));
    on("drop", (event) => {
      event.preventDefault();
      setOver(false);
      take([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);

  if (!over) return null;
  return (
    <div className="border-accent bg-accent-soft/95 text-accent pointer-events-none absolute inset-3 z-30 grid place-content-center justify-items-center gap-2 rounded-2xl border-2 border-dashed font-medium">
      <TicketPlus aria-hidden className="size-8" />
      Drop a confirmation to read its bookings
    </div>
  );
}
