import { Fragment } from "react";
import { ExternalLink } from "@/components/ui/external-link";
import { asList, asText, asTexts, at } from "../json";

export function Sources({ result }: { result: unknown }) {
  const sources = asList(at(result, "sources"));
  return (
    <div className="text-muted space-y-1 text-xs/5 empty:hidden">
      {asTexts(at(result, "notes")).map((note) => (
        <p key={note}>{note}</p>
      ))}
      {sources.length > 0 && (
        <p>
          {sources.length === 1 ? "Source: " : "Sources: "}
          {sources.map((source, index) => (
            <Fragment key={index}>
              {index > 0 && " · "}
              <ExternalLink href={asText(at(source, "url"))}>{asText(at(source, "label"))}</ExternalLink>
            </Fragment>
          ))}
        </p>
      )}
    </div>
  );
}
