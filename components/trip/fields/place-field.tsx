// A combobox takes its keys on the input, and a datalist cannot tell two places of one name apart.
/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus */
import { clsx } from "clsx";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Field } from "@/components/ui/field";
import type { Place } from "@/lib/trip/basics/values";
import { MAP_SOURCE } from "@/lib/trip/facts/venue";
import { useLookup } from "./use-lookup";
import { useVenues } from "./use-venues";

/** With `iata`, it is that airport itself and not the town that it serves. */
export type ChosenPlace = Place & { iata?: string; isFromMap?: boolean; address?: string };
type Match = ChosenPlace & { label: string };

type Props = {
  label: ReactNode;
  hint?: ReactNode;
  placeholder?: string;
  required?: boolean;
  /** A flight is offered airports, any other booking towns and airports, and the rest only towns. */
  purpose?: "flight" | "booking";
  /** Hotels, addresses and sights around this stop are offered too. */
  near?: Place;
  /** The chosen place, in words. */
  value: string | undefined;
  onChange: (place: ChosenPlace | undefined) => void;
};

/** Typed text is never taken for a place: the form will not submit until one is chosen from the list. */
export function PlaceField({
  label,
  hint,
  placeholder = "City or airport",
  required,
  purpose,
  near,
  value,
  onChange,
}: Props) {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const [shown, setShown] = useState(value);
  if (shown !== value) {
    // When rows are moved or removed, this field gets another row's place, so the typed text is cleared.
    setShown(value);
    setTyped(undefined);
  }
  const query = typed?.trim();
  const { reply, error, current } = useLookup<{ places: Match[] }>(
    query ? `/api/places?${new URLSearchParams({ q: query, ...(purpose && { for: purpose }) })}` : undefined,
  );
  const { venues, isSearching } = useVenues(query, near);
  const found = [
    ...(reply?.places ?? []),
    ...venues.map((venue) => ({
      ...venue,
      airports: [],
      label: [venue.name, venue.address].filter(Boolean).join(", "),
    })),
  ];
  const matches = open && query ? found : [];

  useEffect(() => input.current?.setCustomValidity(query ? "Choose a place from the list." : ""), [query]);
  useEffect(
    () => document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: "nearest" }),
    [listId, active],
  );

  function choose({ label: _label, ...place }: Match) {
    setTyped(undefined);
    onChange(place);
  }

  function onKeyDown(event: KeyboardEvent) {
    const match = current ? matches[active] : undefined;
    if (!query || event.nativeEvent.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      setOpen(true);
      const step = event.key === "ArrowDown" ? 1 : -1;
      if (matches.length > 0) setActive((active + step + matches.length) % matches.length);
    } else if (event.key === "Enter") {
      if (match) choose(match);
    } else if (event.key === "Escape" && open) setOpen(false);
    else return;
    event.preventDefault();
  }

  return (
    <div className="relative min-w-0">
      <Field
        label={label}
        hint={hint}
        error={
          query && current && !isSearching && found.length === 0
            ? (error ?? "No place has that name.")
            : undefined
        }
      >
        <input
          ref={input}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={matches.length > 0}
          aria-controls={listId}
          aria-activedescendant={matches[active] && `${listId}-${active}`}
          autoComplete="off"
          spellCheck={false}
          maxLength={200}
          className="input"
          {...{ placeholder, required, onKeyDown }}
          value={typed ?? value ?? ""}
          onChange={({ target }) => {
            setTyped(target.value || undefined);
            setOpen(true);
            setActive(0);
            if (!target.value.trim()) onChange(undefined);
          }}
          onFocus={() => setOpen(true)}
          onBlur={() => setOpen(false)}
        />
      </Field>
      <div
        id={listId}
        role="listbox"
        aria-label="Places"
        hidden={matches.length === 0}
        // Focus must stay in the field, or the list would close before the click.
        onMouseDown={(event) => event.preventDefault()}
        className="bg-surface shadow-float absolute inset-x-0 top-16 z-20 min-w-60 rounded-xl border p-1 text-sm"
      >
        {matches.map((match, index) => (
          <div
            key={`${match.label}${match.lat}`}
            id={`${listId}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => choose(match)}
            onPointerMove={() => setActive(index)}
            className={clsx(
              "flex cursor-pointer items-baseline justify-between gap-3 rounded-lg px-2.5 py-2",
              index === active && "bg-accent-soft",
            )}
          >
            {match.label}
            <span className="text-muted shrink-0 text-xs">{match.airports.slice(0, 2).join(" ")}</span>
          </div>
        ))}
        {venues.length > 0 && (
          <p aria-hidden className="text-muted px-2.5 py-1 text-xs">
            {MAP_SOURCE}
          </p>
        )}
      </div>
    </div>
  );
}
