"use client";

import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/ui/api";
import { Button, buttonClass } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { leave } from "./leave";
import { Section } from "./section";

async function deleteEverything() {
  await api("/api/account", { method: "DELETE" });
  await leave();
}

export function YourData() {
  const [confirming, setConfirming] = useState(false);
  return (
    <Section
      title="Your data"
      about="Take every trip and conversation with you in one file, or remove them all from this server."
    >
      <div className="flex flex-wrap gap-2">
        <a href="/api/account/export" download className={buttonClass()}>
          <Download aria-hidden className="size-4" /> Export everything
        </a>
        <Button icon={Trash2} className="text-danger!" onClick={() => setConfirming(true)}>
          Delete everything
        </Button>
        {confirming && (
          <ConfirmDialog
            title="Delete everything?"
            action="Delete for good"
            danger
            onConfirm={deleteEverything}
            onClose={() => setConfirming(false)}
          >
            <p>
              Your trips, conversations, share links, passkeys, tokens and model key will all be gone. This
              cannot be undone. A trip that has members stays theirs, with what you wrote in it.
            </p>
          </ConfirmDialog>
        )}
      </div>
    </Section>
  );
}
