import { Landmark } from "lucide-react";
import { ExternalLink } from "@/components/ui/external-link";
import type { Findings } from "@/lib/trip/facts/findings";
import type { Renderer, ViewProps } from "./renderer";

const SHOWN = 6;

function Sights({ result }: ViewProps<Findings["find_sights"]>) {
  return result.stops.map(({ place, sights, known }, index) => (
    <div key={index}>
      <p>
        <span className="font-medium">{place}</span>{" "}
        <span className="text-muted">
          {known === 0 ? "has no sights listed yet" : `has ${known} to choose from`}
        </span>
      </p>
      <ul className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden">
        {sights.slice(0, SHOWN).map(({ name, why, url }) => (
          <li key={name} title={why}>
            <ExternalLink
              href={url}
              className="hover:border-accent block rounded-lg border px-2 py-0.5 text-[0.8125rem]"
            >
              {name}
            </ExternalLink>
          </li>
        ))}
      </ul>
    </div>
  ));
}

export const findSights: Renderer = {
  name: "find_sights",
  icon: Landmark,
  labels: ["Finding sights", "Found sights"],
  View: Sights,
};

export const fetchSights: Renderer = {
  name: "fetch_sights",
  icon: Landmark,
  labels: ["Fetching more sights", "Fetched more sights"],
  View: Sights,
};
