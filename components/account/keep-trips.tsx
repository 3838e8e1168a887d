import dynamic from "next/dynamic";
import { useEffect, useState } from "react";
import { apiJson } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import type { Account } from "./account";

const KeepTripsDialog = dynamic(async () => (await import("./keep-trips-dialog")).KeepTripsDialog, {
  ssr: false,
  loading: () => null,
});

const PUT_OFF_UNTIL = "tripwright.keepTripsAfter";
const PUT_OFF_MS = 7 * 24 * 3_600_000;

async function isDue(): Promise<boolean> {
  if (Number(localStorage.getItem(PUT_OFF_UNTIL)) > Date.now()) return false;
  const { passkeys, recoveryLink } = await apiJson<Account>("/api/account");
  return passkeys.length === 0 && !recoveryLink;
}

/** Suggests a passkey or a recovery link while the browser's cookie is the only way into the account. */
export function KeepTrips() {
  const [shown, setShown] = useState(false);
  const [open, setOpen] = useState(false);

  useEffect(() => void isDue().then(setShown, () => {}), []);

  function putOff() {
    setShown(false);
    localStorage.setItem(PUT_OFF_UNTIL, String(Date.now() + PUT_OFF_MS));
  }

  return (
    <>
      {shown && (
        <div className="bg-paper flex shrink-0 items-center gap-1 border-t py-1 ps-4 pe-2 text-xs print:hidden">
          <p className="text-muted flex-1">Only this browser can open your trips.</p>
          <Button size="small" onClick={() => setOpen(true)}>
            Keep them safe
          </Button>
          <Button size="small" variant="quiet" onClick={putOff}>
            Later
          </Button>
        </div>
      )}
      {open && <KeepTripsDialog onKept={() => setShown(false)} onClose={() => setOpen(false)} />}
    </>
  );
}
