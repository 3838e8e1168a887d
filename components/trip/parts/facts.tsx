import { Fragment } from "react";
import { Phrased } from "./phrase";

/** Each is isolated, since a date or a price in Arabic or Hebrew would otherwise pull its neighbours out of order. */
export function Facts({ facts }: { facts: (string | false | undefined)[] }) {
  return facts.filter(Boolean).map((fact, index) => (
    <Fragment key={index}>
      {index > 0 && " · "}
      <bdi suppressHydrationWarning>
        <Phrased>{fact || undefined}</Phrased>
      </bdi>
    </Fragment>
  ));
}
