import Link from "next/link";
import { buttonClass } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound() {
  return (
    <DeadEnd
      title="Page not found"
      reason="The address may be mistyped, or a shared trip may no longer be shared."
    >
      <Link href="/" prefetch={false} className={buttonClass({ variant: "primary" })}>
        Plan a trip
      </Link>
    </DeadEnd>
  );
}
