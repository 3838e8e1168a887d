"use client";

import { useState } from "react";
import { apiJson, becomeGuest } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { threadHref } from "./thread-href";

type Props = { invite: string; title: string; ownerName: string; isStranger: boolean };

/** Joins only on a button press, so that a chat app's preview of the link joins nobody. */
export function JoinForm({ invite, title, ownerName, isStranger }: Props) {
  const { perform, pending, error } = useAction();
  const [name, setName] = useState("");
  const hydrated = useHydrated();

  async function join() {
    if (isStranger) await becomeGuest({ invite });
    const { id } = await apiJson<{ id: string }>("/api/threads", { json: { invite, name } });
    // A full page load refreshes the list of trips, and `replace` keeps the invitation out of the history.
    location.replace(threadHref(id));
  }

  return (
    <main className="grid min-h-dvh place-content-center p-6">
      <form
        className="grid w-full max-w-sm gap-4 wrap-anywhere"
        onSubmit={(event) => {
          event.preventDefault();
          if (!pending) perform(join);
        }}
      >
        <p className="text-muted">
          <bdi>{ownerName}</bdi> invites you to plan
        </p>
        <h1 className="font-display -mt-3 text-3xl font-medium tracking-tight text-balance">{title}</h1>
        <p className="text-muted text-sm">
          You can read, talk and edit, with no sign-up. Every member sees the whole conversation and the
          bookings, yours too.
        </p>
        <Field label="Your name" error={error}>
          <input
            required
            maxLength={40}
            pattern=".*\S.*"
            autoComplete="name"
            disabled={!hydrated}
            className="input"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <Button type="submit" variant="primary" disabled={!hydrated || pending}>
          Join the trip
        </Button>
      </form>
    </main>
  );
}
