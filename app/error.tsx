"use client";

import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function ErrorPage() {
  return (
    <DeadEnd
      title="This page could not be shown"
      reason="The server or its database may be away for a moment. Your trips are not affected."
    >
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </DeadEnd>
  );
}
