import {
  CalendarRange,
  ChevronDown,
  CircleSlash,
  Globe,
  History,
  Lightbulb,
  ListChecks,
  type LucideIcon,
  Luggage,
  Route,
  Sparkles,
  StickyNote,
  TriangleAlert,
  Utensils,
  Wallet,
} from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Brief } from "@/lib/trip/brief";
import { PACKING_HEADING, sheetHeading } from "@/lib/trip/facts/practical";
import { SPARE_RESTAURANTS_HEADING, spareRestaurants } from "@/lib/trip/wording/spare-restaurants";
import { TO_BOOK_HEADING } from "@/lib/trip/facts/to-book";
import type { Trip } from "@/lib/trip/trip";
import { TIPS_HEADING, tripNotes, tripTips } from "@/lib/trip/wording/with-notes";
import { count } from "@/lib/trip/wording/words";
import { Links } from "../parts/links";
import { Phrased } from "../parts/phrase";
import { FixAll, Problems } from "../parts/problems";
import { BudgetCategories, BudgetTotal } from "./budget-chart";
import { CountryFacts } from "./country-facts";
import { ToBook } from "./to-book";

type FoldProps = { icon: LucideIcon; summary: ReactNode; open?: boolean; children: ReactNode };

function Fold({ icon: Icon, summary, open, children }: FoldProps) {
  return (
    <details open={open} className="group break-inside-avoid text-[0.8125rem]">
      <summary className="flex list-none gap-2.5 rounded-xl px-3 py-2.5 font-medium -outline-offset-2 [&::-webkit-details-marker]:hidden">
        <Icon aria-hidden className="text-muted mt-0.5 size-4 shrink-0" />
        <span className="flex min-w-0 flex-1">{summary}</span>
        <ChevronDown
          aria-hidden
          className="text-edge mt-0.5 size-4 shrink-0 group-open:rotate-180 print:hidden"
        />
      </summary>
      <div className="px-9.5 pb-3">{children}</div>
    </details>
  );
}

function Lines({
  lines = [],
  summary,
  ...fold
}: Omit<FoldProps, "children"> & { summary: string; lines?: string[] }) {
  if (lines.length === 0) return null;
  return (
    <Fold
      {...fold}
      summary={
        <>
          <Phrased>{summary}</Phrased> <span className="text-muted ms-1.5 font-normal">{lines.length}</span>
        </>
      }
    >
      <ul className="text-muted marker:text-edge list-disc space-y-1 ps-4">
        {[...new Set(lines)].map((line) => (
          <li key={line} suppressHydrationWarning>
            <Phrased>{line}</Phrased>{" "}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

type Props = {
  brief: Brief | undefined;
  trip: Trip;
  locale: string;
  /** Absent on paper, where everything is unfolded instead. */
  onShow?: (itemId: string) => void;
};

/** What holds for the whole trip: its problems, its cost, and what the planner assumed or could not do. */
export const Overview = memo(function Overview({ brief, trip, locale, onShow }: Props) {
  const ids = new Set(trip.items.map((item) => item.id));
  const placed = trip.problems.flatMap(({ itemId, message }) =>
    itemId && ids.has(itemId) ? [{ itemId, message }] : [],
  );
  const open = !onShow;
  const { toBook = [] } = trip;
  const ticked = brief?.ticked ?? [];
  return (
    <div className="px-4 pb-5 @md:px-6 print:px-0">
      <Problems problems={trip.problems.filter(({ itemId }) => !itemId || !ids.has(itemId))} />
      <div className="mt-3 break-inside-avoid divide-y rounded-xl border empty:hidden">
        {placed.length > 0 && onShow && (
          <Fold
            icon={TriangleAlert}
            open
            summary={<span className="text-danger">{count(placed.length, "problem")} in the days</span>}
          >
            {placed.map(({ itemId, message }) => (
              <button
                key={itemId + message}
                type="button"
                suppressHydrationWarning
                onClick={() => onShow(itemId)}
                className="link block min-h-6 py-0.5 text-start"
              >
                <Phrased>{message}</Phrased>{" "}
              </button>
            ))}
            <FixAll problems={trip.problems} isWritten={!!brief?.asWritten} />
          </Fold>
        )}
        {trip.budget && (
          <Fold
            icon={Wallet}
            open={open}
            summary={<BudgetTotal budget={trip.budget} limit={brief?.budget} locale={locale} />}
          >
            <BudgetCategories budget={trip.budget} locale={locale} />
          </Fold>
        )}
        <Lines icon={CalendarRange} summary="Good to know" lines={trip.events} open />
        {toBook.length > 0 && (
          <Fold
            icon={ListChecks}
            open={open}
            summary={
              <>
                <Phrased>{TO_BOOK_HEADING}</Phrased>{" "}
                <span className="text-muted ms-1.5 font-normal">
                  <Phrased>{`${toBook.filter(({ id }) => ticked.includes(id)).length} of ${toBook.length} done`}</Phrased>
                </span>
              </>
            }
          >
            <ToBook trip={trip} ticked={ticked} locale={locale} />
          </Fold>
        )}
        {trip.countries?.map((sheet) => (
          <Fold
            key={sheet.name}
            icon={Globe}
            open={open || !!sheet.entry}
            summary={<Phrased>{sheetHeading(sheet)}</Phrased>}
          >
            <CountryFacts sheet={sheet} />
          </Fold>
        ))}
        <Lines icon={Luggage} summary={PACKING_HEADING} lines={trip.packing} open={open} />
        <Lines icon={StickyNote} summary="Your notes" lines={tripNotes(trip, brief?.notes)} open />
        <Lines icon={Sparkles} summary={TIPS_HEADING} lines={tripTips(brief, locale)} open />
        <Lines
          icon={Utensils}
          summary={SPARE_RESTAURANTS_HEADING}
          lines={spareRestaurants(trip, brief)}
          open={open}
        />
        <Lines icon={CircleSlash} summary="Wishes not met" lines={trip.unmet} open />
        {onShow && <Lines icon={History} summary="What changed" lines={trip.changes} />}
        <Lines
          icon={Lightbulb}
          summary="Assumed"
          lines={trip.assumptions?.map(({ message }) => message)}
          open={open}
        />
        <Lines icon={Route} summary="Why this route" lines={trip.reasons} open={open} />
      </div>
      <Links links={trip.links} />
    </div>
  );
});
