import { z } from "zod";
import type { WishGroup } from "@/lib/trip/wishes/declare";
import { formatsFor } from "@/lib/trip/notices/formats";
import { WISH_NAMES, WISHES, type WishName } from "@/lib/trip/wishes/fields";
import { capitalise } from "@/lib/trip/wording/words";
import { CheckField, ChoiceField, CountField, TextField } from "../fields/controls";
import { Rows } from "../fields/rows";
import type { BriefDraft } from "./draft";
import { OWN_CONTROLS, type OwnWish } from "./own-controls";
import { PAIR, type SectionProps } from "./section";

const wishesIn = (group: WishGroup) => WISH_NAMES.filter((name) => WISHES[name].group === group);

export const valuesIn = (group: WishGroup, draft: BriefDraft) => wishesIn(group).map((name) => draft[name]);

/** A field for each wish of a group, drawn from its declaration. */
export function WishFields({ group, ...section }: SectionProps & { group: WishGroup }) {
  const shown = wishesIn(group).filter((name) => WISHES[name].shownIf?.(section.draft) ?? true);
  if (shown.length === 0) return null;
  return (
    <div className={PAIR}>
      {shown.map((name) => (
        <WishField key={name} name={name} {...section} />
      ))}
    </div>
  );
}

const isOwn = (name: WishName): name is OwnWish => WISHES[name].control === "own";

function WishField({ name, ...section }: SectionProps & { name: WishName }) {
  if (isOwn(name)) {
    const Own = OWN_CONTROLS[name];
    return (
      <div className="col-span-2">
        <Own {...section} />
      </div>
    );
  }

  const { label, noun = label.toLowerCase(), none = "No preference" } = WISHES[name];
  const control: string = WISHES[name].control;
  const schema = z.toJSONSchema(WISHES[name].schema);
  // The declaration's type has matched the control to the value.
  const bound = {
    value: section.draft[name] as never,
    onChange: (value: unknown) => section.change({ [name]: value }),
  };
  const field = { ...(bound.value ? { label } : section.labelled(name, label)), ...bound };

  const { say } = WISHES[name];
  const wordsFor = say && ((option: string) => say(option as never, formatsFor(undefined)));

  switch (control) {
    case "check":
      return <CheckField {...field} />;
    case "choice":
      return (
        <ChoiceField {...field} options={schema.enum?.map(String) ?? []} none={none} wordsFor={wordsFor} />
      );
    case "count":
      return <CountField {...field} min={schema.minimum} max={schema.maximum} />;
    case "text":
    case "time":
      return <TextField {...field} type={control} />;
    default:
      return (
        <div className="col-span-2">
          <Rows<string>
            noun={noun}
            rows={bound.value}
            blank=""
            most={schema.maxItems ?? Infinity}
            onChange={bound.onChange}
          >
            {(row, changeRow, index) => (
              <TextField
                type={control === "dates" ? "date" : "text"}
                label={`${capitalise(noun)} ${index + 1}`}
                value={row}
                onChange={(text = "") => changeRow(text)}
              />
            )}
          </Rows>
        </div>
      );
  }
}
