import type { ReactNode } from "react";

/** A whole page that says why there is nothing to show, and where to go from here. */
export function DeadEnd({ title, reason, children }: { title: string; reason: string; children: ReactNode }) {
  return (
    <main className="grid min-h-dvh place-content-center justify-items-center gap-3 p-6 text-center">
      <svg
        aria-hidden
        viewBox="0 0 120 40"
        fill="none"
        strokeWidth="1.5"
        strokeLinecap="round"
        className="h-10"
      >
        <circle cx="7" cy="31" r="4.5" className="stroke-accent" />
        <path d="M13 26C40 0 70 40 100 16" strokeDasharray="1 5" className="stroke-edge" />
        <path d="m106 6 9 9m0-9-9 9" className="stroke-clay" />
      </svg>
      <h1 className="font-display text-3xl font-medium tracking-tight text-balance">{title}</h1>
      <p className="text-body text-muted max-w-md text-pretty">{reason}</p>
      <div className="mt-2 flex flex-wrap justify-center gap-2">{children}</div>
    </main>
  );
}
