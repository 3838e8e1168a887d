import { useState } from "react";
import { LIMITS } from "@/lib/trip/limits";
import { count } from "@/lib/trip/wording/words";
import { ChoiceField, CountField } from "../fields/controls";
import { Rows } from "../fields/rows";
import { PAIR, Section, type SectionProps } from "./section";
import { WishFields } from "./wish-fields";

const AGES = Array.from({ length: 18 }, (_, age) => age);

type Age = number | undefined;
const given = (ages: Age[]) => ages.filter((age) => age !== undefined);

export function Who(section: SectionProps) {
  const { draft, change, labelled } = section;
  // The brief lists known ages first. Rows must not trade places as their ages are chosen.
  const [entered, setEntered] = useState<Age[]>([]);
  const stored = [
    ...(draft.childAges ?? []),
    ...Array.from<Age>({ length: draft.childrenOfUnknownAge ?? 0 }),
  ];
  const same = entered.length === stored.length && given(entered).join() === given(stored).join();

  function changeChildren(ages: Age[]) {
    setEntered(ages);
    change({ childAges: given(ages), childrenOfUnknownAge: ages.length - given(ages).length || undefined });
  }

  return (
    <Section title="Who, and for how much">
      <div className={PAIR}>
        <CountField
          {...labelled("adults", "Adults")}
          placeholder="1"
          min={1}
          max={LIMITS.travellers}
          value={draft.adults}
          onChange={(adults) => change({ adults })}
        />
      </div>
      <Rows<Age>
        noun="child"
        rows={same ? entered : stored}
        blank={undefined}
        most={LIMITS.travellers}
        onChange={changeChildren}
      >
        {(age, changeAge, index) => (
          <ChoiceField
            {...(age === undefined
              ? labelled("childAges", `Age of child ${index + 1}`)
              : { label: `Age of child ${index + 1}` })}
            options={AGES}
            none="Not given"
            wordsFor={(years) => (years === 0 ? "Under 1" : count(years, "year"))}
            value={age}
            onChange={changeAge}
          />
        )}
      </Rows>
      <WishFields group="who" {...section} />
    </Section>
  );
}
