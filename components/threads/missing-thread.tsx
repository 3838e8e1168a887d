import Link from "next/link";
import { buttonClass } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export function MissingThread() {
  return (
    <DeadEnd
      title="Trip not found"
      reason="It was deleted, you are no longer its member, or it was planned in another browser. A passkey brings your trips to any device."
    >
      <Link href="/" prefetch={false} className={buttonClass({ variant: "primary" })}>
        Plan a new trip
      </Link>
      <Link href="/account" prefetch={false} className={buttonClass()}>
        Sign in with a passkey
      </Link>
    </DeadEnd>
  );
}
