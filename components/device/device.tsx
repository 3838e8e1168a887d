"use client";

import { useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { installWorker } from "./install-worker";
import { RefusedEdit } from "./refused-edit";
import { keepInSync } from "./sync";
import { useKept } from "./use-kept";

/** Syncs the trips and code stored on the device, and shows refused edits and the prompt to reload after an update. */
export function Device() {
  const refused = useKept()?.edits.filter(({ refusal }) => refusal) ?? [];
  const [isOutdated, setOutdated] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    // A reload would lose what was typed into a form, perhaps before this code had arrived.
    const fields = document.querySelectorAll<HTMLInputElement>("textarea, input:focus");
    let hasTyped = [...fields].some(({ value }) => value);
    addEventListener("input", () => (hasTyped = true), listening);
    // `?online` only lifts the service worker's timeout for one load, so it is removed before any reload.
    if (location.search === "?online") history.replaceState(null, "", location.pathname);
    keepInSync(listening.signal);
    installWorker(() => (hasTyped ? setOutdated(true) : location.reload()), listening.signal);
    return () => listening.abort();
  }, []);

  if (refused.length === 0 && !isOutdated) return null;
  return (
    <div className="fixed inset-x-3 top-15 z-30 mx-auto grid max-h-[60dvh] max-w-md gap-2 overflow-y-auto text-sm wrap-anywhere print:hidden">
      {isOutdated && (
        <output className="bg-paper shadow-float flex items-center justify-between gap-3 rounded-xl border py-1.5 ps-3 pe-1.5">
          Tripwright has been updated.
          <Button size="small" variant="primary" onClick={() => location.reload()}>
            Reload
          </Button>
        </output>
      )}
      {refused.map((edit) => (
        <RefusedEdit key={edit.key} edit={edit} />
      ))}
    </div>
  );
}
