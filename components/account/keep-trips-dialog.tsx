import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { AddPasskey } from "./add-passkey";
import { ABOUT_RECOVERY, CreateRecoveryLink } from "./recovery-link";

export function KeepTripsDialog({ onKept, onClose }: { onKept: () => void; onClose: () => void }) {
  const [added, setAdded] = useState(false);

  function passkeyAdded() {
    setAdded(true);
    onKept();
  }

  return (
    <Dialog title="Keep your trips safe" onClose={onClose}>
      <div className="space-y-4 text-sm">
        <p>If this browser’s cookies are cleared, you need another way in. Either of these will do.</p>
        <p aria-live="polite" className={added ? "font-medium" : "text-muted"}>
          {added
            ? "Your passkey is added. Sign in with it from Account, on any device."
            : "A passkey signs you in with your fingerprint, face or screen lock, on any device."}
        </p>
        {!added && <AddPasskey onAdded={passkeyAdded} />}
        <p className="text-muted border-t pt-4">{ABOUT_RECOVERY}</p>
        <CreateRecoveryLink onCreated={onKept} />
      </div>
    </Dialog>
  );
}
