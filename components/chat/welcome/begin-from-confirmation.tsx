import { TicketPlus } from "lucide-react";
import dynamic from "next/dynamic";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { useThread } from "../store/use-thread";

const FirstImport = dynamic(async () => (await import("@/components/trip/import/first-import")).FirstImport, {
  ssr: false,
  loading: () => null,
});

/** The dialog outlasts `isOffered`, since the thread stops being new before its first edit is answered. */
export function BeginFromConfirmation({ isOffered, onBegun }: { isOffered: boolean; onBegun: () => void }) {
  const thread = useThread();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {isOffered && (
        <Button variant="quiet" icon={TicketPlus} onClick={() => setOpen(true)}>
          Start from a confirmation
        </Button>
      )}
      {isOpen && (
        <FirstImport
          edit={(operations) => thread.edit(operations).then(onBegun)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
