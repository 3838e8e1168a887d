"use client";

import { CopyPlus, Printer } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { AccessCodeForm } from "@/components/account/access-code-form";
import { threadHref } from "@/components/threads/thread-href";
import { ApiError, apiJson } from "@/components/ui/api";
import { Badge } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { DisabledUntilHydrated } from "@/components/ui/disabled-until-hydrated";
import { Logo } from "@/components/ui/logo";
import { useAction } from "@/components/ui/use-action";
import type { State } from "@/lib/trip/state";
import { PrintSheet } from "./exchange/print-sheet";
import { Failure } from "./parts/failure";
import { TripView } from "./trip-view";

type Props = { token: string; title: string; state: State; mapStyleUrl: string | undefined };

export function SharedTrip({ token, title, state: { brief, trip }, mapStyleUrl }: Props) {
  const router = useRouter();
  const { perform, pending, error } = useAction();
  const [askingForCode, setAskingForCode] = useState(false);

  async function copy() {
    setAskingForCode(false);
    try {
      const { id } = await apiJson<{ id: string }>("/api/threads", { json: { share: token } });
      router.push(threadHref(id));
    } catch (refusal) {
      if (!(refusal instanceof ApiError && refusal.code === "access_code")) throw refusal;
      setAskingForCode(true);
    }
  }

  return (
    <div className="bg-surface flex h-dvh flex-col">
      <DisabledUntilHydrated>
        <header className="bg-paper flex flex-wrap items-center gap-2 border-b px-3 py-2.5 sm:px-6">
          <Link href="/" prefetch={false} className="flex rounded-lg">
            <Logo />
          </Link>
          <Badge className="max-sm:hidden">Shared, read-only</Badge>
          <span className="flex-1" />
          {trip && (
            <>
              <IconButton icon={Printer} label="Print" onClick={() => print()} />
              <Button
                variant="primary"
                size="small"
                icon={CopyPlus}
                disabled={pending}
                onClick={() => perform(copy)}
              >
                Copy this trip
              </Button>
            </>
          )}
          <div className="w-full empty:hidden">
            <Failure message={error} />
          </div>
        </header>
        <main className="@container flex min-h-0 flex-1 flex-col">
          <h1 className="sr-only">{title}</h1>
          {trip ? (
            <>
              <TripView
                title={title}
                brief={brief}
                trip={trip}
                mapStyleUrl={mapStyleUrl}
                shareToken={token}
              />
              <PrintSheet title={title} brief={brief} trip={trip} />
            </>
          ) : (
            <p className="text-muted m-auto p-6 text-center">Nothing is planned yet. Look again later.</p>
          )}
        </main>
      </DisabledUntilHydrated>
      {askingForCode && (
        <Dialog title="Make your own copy" onClose={() => setAskingForCode(false)}>
          <AccessCodeForm onAdmitted={() => perform(copy)} />
        </Dialog>
      )}
    </div>
  );
}
