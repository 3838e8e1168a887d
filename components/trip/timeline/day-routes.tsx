import { Route } from "lucide-react";
import { ExternalLink } from "@/components/ui/external-link";
import type { AgendaDay } from "@/lib/trip/day/agenda";
import { routesOf } from "@/lib/trip/underway/day-routes";

export function DayRoutes({ day }: { day: AgendaDay }) {
  const routes = routesOf(day);
  return (
    <p className="flex w-full flex-wrap gap-x-3 text-[0.8125rem] empty:hidden print:hidden">
      {routes.map((url, index) => (
        <ExternalLink key={url} href={url} className="link inline-flex min-h-6 items-center gap-1">
          <Route aria-hidden className="size-3.5" />
          {routes.length > 1 ? `Route in Maps, part ${index + 1}` : "Route in Maps"}
        </ExternalLink>
      ))}
    </p>
  );
}
