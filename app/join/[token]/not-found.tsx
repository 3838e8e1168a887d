import Link from "next/link";
import { buttonClass } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function InvitationNotFound() {
  return (
    <DeadEnd
      title="This invitation has ended"
      reason="It was revoked, or the link is incomplete. Ask the trip's owner for a new one."
    >
      <Link href="/" prefetch={false} className={buttonClass({ variant: "primary" })}>
        Go to your trips
      </Link>
    </DeadEnd>
  );
}
