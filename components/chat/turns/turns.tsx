import { memo, useEffect, useState, useSyncExternalStore } from "react";
import { neverChanges } from "@/components/ui/use-hydrated";
import type { Turn } from "@/lib/transcript/transcript";
import { useThread, useView } from "../store/use-thread";
import { TurnView } from "./turn";

/** React visits every sibling of a component that changes, so turns are nested in pages of this many. */
const PAGE = 10;
/** The server renders this many pages. Earlier ones follow in the browser, one at a time. */
const RECENT_PAGES = 2;

/** Only the last turn listens to every token. */
const Slot = memo(function Slot({ index, settled }: { index: number; settled?: Turn }) {
  const { store } = useThread();
  const turn = useSyncExternalStore(
    settled ? neverChanges : store.subscribe,
    () => settled ?? store.get().transcript.turns[index],
    () => settled ?? store.first.transcript.turns[index],
  );
  return turn && <TurnView turn={turn} isLast={!settled} />;
});

export function Turns() {
  const settled = useView((view) => view.settledTurns);
  const pages = Math.floor(settled.length / PAGE) + 1;
  const [firstShown, setFirstShown] = useState(pages - RECENT_PAGES);

  useEffect(() => {
    if (firstShown <= 0) return undefined;
    const timer = setTimeout(() => setFirstShown(firstShown - 1));
    return () => clearTimeout(timer);
  }, [firstShown]);

  return Array.from({ length: pages }, (_, page) => {
    if (page < firstShown) return null;
    const first = page * PAGE;
    return (
      <div
        key={page}
        className={
          page < pages - RECENT_PAGES
            ? "[contain-intrinsic-size:auto_3000px] [content-visibility:auto]"
            : undefined
        }
      >
        {Array.from({ length: Math.min(PAGE, settled.length + 1 - first) }, (_, offset) => (
          <Slot key={offset} index={first + offset} settled={settled[first + offset]} />
        ))}
      </div>
    );
  });
}
