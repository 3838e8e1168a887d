"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { IconButton } from "./button";

const PLACEMENTS = {
  centre: "m-auto max-h-[calc(100dvh-2rem)] w-[min(30rem,100vw-1.5rem)] rounded-2xl border",
  start: "me-auto h-dvh max-h-none w-[min(20rem,88vw)] border-e",
  end: "ms-auto h-dvh max-h-none w-[min(23rem,92vw)] border-s",
};

type Props = { title: string; onClose: () => void; placement?: keyof typeof PLACEMENTS; children: ReactNode };

/** Open for as long as it is rendered. The browser traps focus, and gives it back afterwards. */
export function Dialog({ title, onClose, placement = "centre", children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // A dialog that is removed while open does not return focus by itself.
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      closedby="any"
      onClose={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        "bg-surface text-ink shadow-float backdrop:bg-scrim max-w-none flex-col p-0 open:flex",
        PLACEMENTS[placement],
      )}
    >
      <div className="flex items-center justify-between gap-3 py-3 ps-5 pe-3">
        <h2 id={titleId} className="font-display min-w-0 text-lg font-semibold wrap-anywhere">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={() => ref.current?.close()} />
      </div>
      <div className={clsx("min-h-0 flex-auto overflow-y-auto", placement !== "start" && "px-5 pt-1 pb-5")}>
        {children}
      </div>
    </dialog>
  );
}
