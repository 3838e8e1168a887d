export function Logo() {
  return (
    <span className="font-display inline-flex items-center gap-2 text-xl font-semibold tracking-tight">
      <svg aria-hidden viewBox="0 0 32 32" className="size-7">
        <rect width="32" height="32" rx="9" className="fill-accent" />
        <g className="stroke-on-accent" fill="none" strokeWidth="2" strokeLinecap="round">
          <path d="M12 23h6.5a3.5 3.5 0 0 0 0-7h-5a3.5 3.5 0 0 1 0-7H20" />
          <circle cx="9" cy="23" r="2.3" />
          <circle cx="23" cy="9" r="2.3" className="fill-on-accent" />
        </g>
      </svg>
      Tripwright
    </span>
  );
}
