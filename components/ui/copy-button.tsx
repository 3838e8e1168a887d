"use client";

import { Check, Copy, X } from "lucide-react";
import { useState } from "react";
import { IconButton } from "./button";

const OUTCOMES = { copied: { icon: Check, label: "Copied" }, failed: { icon: X, label: "Could not copy" } };

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("failed");
    }
    setTimeout(() => setOutcome(undefined), 2000);
  }

  return <IconButton {...(outcome ? OUTCOMES[outcome] : { icon: Copy, label })} onClick={copy} />;
}
