import { Ticket, TicketPlus, X } from "lucide-react";
import { use } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { EditingContext } from "../changing/editing";
import { BookingSummary } from "../editors/booking-summary";
import { Section, type SectionProps } from "./section";

export function Bookings({ draft: { bookings = [] }, change }: SectionProps) {
  const editing = use(EditingContext);
  return (
    <Section title="Already booked">
      {bookings.map((booking) => (
        <div key={booking.id} className="flex items-start justify-between gap-2 rounded-xl border p-3 pe-2">
          <BookingSummary booking={booking} />
          <IconButton
            icon={X}
            label={`Remove ${booking.title}`}
            onClick={() => change({ bookings: bookings.filter((other) => other !== booking) })}
          />
        </div>
      ))}
      <div className="flex flex-wrap gap-2">
        <Button size="small" icon={Ticket} onClick={() => editing?.open({ name: "booking" })}>
          Enter a booking
        </Button>
        <Button size="small" icon={TicketPlus} onClick={() => editing?.open({ name: "import", files: [] })}>
          Import a confirmation
        </Button>
      </div>
    </Section>
  );
}
