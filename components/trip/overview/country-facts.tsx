import type { ReactNode } from "react";
import { COUNTRY_FACTS, type CountrySheet, FACT_LABELS } from "@/lib/trip/facts/practical";
import { Links } from "../parts/links";
import { Phrased } from "../parts/phrase";

function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="@md:flex @md:gap-3">
      <dt className="shrink-0 font-medium @md:w-24">
        <Phrased>{label}</Phrased>
      </dt>
      <dd className="text-muted min-w-0">{children}</dd>
    </div>
  );
}

export function CountryFacts({ sheet: { facts, entry, source, isAbridged } }: { sheet: CountrySheet }) {
  const known = COUNTRY_FACTS.filter((fact) => facts[fact]);
  const unknown = COUNTRY_FACTS.filter((fact) => !facts[fact]).map((fact) => FACT_LABELS[fact].toLowerCase());
  return (
    <>
      <dl className="space-y-1.5">
        {entry && (
          <Row label="Entry">
            {entry.hints.map((hint) => (
              <p key={hint}>
                <Phrased>{hint}</Phrased>
              </p>
            ))}
            <Links links={entry.links} />
          </Row>
        )}
        {known.map((fact) => (
          <Row key={fact} label={FACT_LABELS[fact]}>
            <Phrased>{facts[fact]}</Phrased>{" "}
          </Row>
        ))}
      </dl>
      <p className="text-muted mt-2 text-xs">
        {unknown.length > 0 && !isAbridged && `Not in the guide: ${unknown.join(", ")}. `}
        <Phrased>{source}</Phrased>{" "}
      </p>
    </>
  );
}
