import { clsx } from "clsx";
import { Workflow } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { DrawerButton } from "@/components/threads/shell";
import { IconButton } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import type { Turn } from "@/lib/transcript/transcript";
import { Delegations } from "./on-demand";
import { revealCard } from "./cards/reveal-card";
import { useView } from "./store/use-thread";

export type Side = "Chat" | "Trip";
const SIDES: Side[] = ["Chat", "Trip"];

type Props = { title: string; side?: Side; onSide: (side: Side) => void };

export function ThreadHeader({ title, side, onSide }: Props) {
  const started = useView((view) => view.transcript.turns.length > 0);
  const [listing, setListing] = useState(false);

  const blank = !started && !side;

  function jump(turn: Turn, id: string) {
    flushSync(() => {
      setListing(false);
      onSide("Chat");
    });
    revealCard(turn, id);
  }

  return (
    <header
      className={clsx(
        "flex h-14 min-w-0 items-center gap-1.5 border-b px-2 xl:ps-6 print:hidden",
        blank && "border-transparent",
      )}
    >
      <DrawerButton />
      <h1 className={blank ? "sr-only" : "font-display min-w-0 flex-1 truncate font-semibold sm:text-lg"}>
        {title}
      </h1>
      {blank && (
        <span className="flex xl:hidden">
          <Logo />
        </span>
      )}
      {side && (
        <fieldset aria-label="Show" className="bg-sunken flex rounded-lg p-0.5 lg:hidden">
          {SIDES.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === side}
              onClick={() => onSide(name)}
              className="text-muted aria-pressed:bg-accent aria-pressed:text-on-accent h-8 rounded-md px-3 text-sm font-medium"
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
      {started && (
        <IconButton icon={Workflow} label="Delegations and usage" onClick={() => setListing(true)} />
      )}
      {listing && <Delegations onClose={() => setListing(false)} onJump={jump} standIn={null} />}
    </header>
  );
}
