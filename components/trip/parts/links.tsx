import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { ExternalLink } from "@/components/ui/external-link";
import type { Link } from "@/lib/trip/basics/values";

export function Links({ links = [], children }: { links: Link[] | undefined; children?: ReactNode }) {
  return (
    <p className="mt-1 flex flex-wrap gap-x-3 text-[0.8125rem] empty:hidden print:hidden">
      {links.map(({ label, url }) => (
        <ExternalLink key={label + url} href={url} className="link inline-flex min-h-6 items-center gap-0.5">
          {label}
          <ArrowUpRight aria-hidden className="size-3 shrink-0" />
        </ExternalLink>
      ))}
      {children}
    </p>
  );
}
