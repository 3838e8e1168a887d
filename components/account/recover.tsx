"use client";

import { useEffect, useRef } from "react";
import { clearDevice } from "@/components/device/keeps-trips";
import { becomeGuest } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import type { Account } from "./account";
import { Section } from "./section";
import { SigningIn } from "./signing-in";

/**
 * Signs in only on a button press, so that a mail scanner cannot use the link up, and opening a stranger's link does
 * not move this browser's trips into their account.
 */
export function Recover({ account }: { account: Account | undefined }) {
  const { perform, pending, error } = useAction();
  const key = useRef("");

  useEffect(() => {
    function takeKey() {
      key.current = location.hash.slice(1) || key.current;
      history.replaceState(history.state, "", location.pathname);
    }
    takeKey();
    addEventListener("hashchange", takeKey);
    return () => removeEventListener("hashchange", takeKey);
  }, []);

  async function recover() {
    if (!key.current) throw new Error("Open your recovery link again: its key does not outlast a reload.");
    await becomeGuest({ recoveryKey: key.current });
    await clearDevice();
    location.replace("/");
  }

  return (
    <Section
      title="Welcome back"
      about="This recovery link signs this browser in to your trips."
      error={error}
    >
      {account && <SigningIn account={account} />}
      <Button variant="primary" disabled={pending} onClick={() => perform(recover)}>
        Open my trips
      </Button>
    </Section>
  );
}
