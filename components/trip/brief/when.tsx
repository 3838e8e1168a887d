import { isCalling } from "@/lib/trip/wishes/call";
import { LIMITS } from "@/lib/trip/limits";
import { CheckField, CountField, TextField } from "../fields/controls";
import { isUndecided, withDates } from "./draft";
import { More, PAIR, Section, type SectionProps } from "./section";
import { valuesIn, WishFields } from "./wish-fields";

export function When(section: SectionProps) {
  const { draft, fromNothing, change, labelled } = section;
  const { window } = draft;
  const nights = labelled("nights", "Nights in all");
  const flexible = Boolean(window?.from ?? window?.to);
  if (isCalling(draft))
    return (
      <Section title="When">
        <div className={PAIR}>
          <TextField
            type="date"
            label="Day of arrival"
            required
            value={draft.departDate}
            onChange={(departDate) => change({ departDate, returnDate: undefined })}
          />
        </div>
      </Section>
    );
  return (
    <Section title="When">
      <div className={PAIR}>
        <TextField
          type="date"
          {...labelled("departDate", "Depart")}
          required={
            fromNothing &&
            !flexible &&
            !draft.workHours?.some(({ from }) => from) &&
            !isUndecided(draft) &&
            !draft.stops?.some((stop) => stop.arriveDate ?? stop.presentOn)
          }
          value={draft.departDate}
          onChange={(departDate) => change(withDates(draft, { departDate }))}
        />
        <TextField
          type="date"
          {...labelled("returnDate", draft.oneWay ? "Until" : "Return")}
          min={draft.departDate}
          value={draft.returnDate}
          onChange={(returnDate) => change(withDates(draft, { returnDate }))}
        />
      </div>
      <WishFields group="when" {...section} />
      <CheckField label="One way" value={draft.oneWay} onChange={(oneWay) => change({ oneWay })} />
      <More title="A conference, or hours of work" used={valuesIn("work", draft)}>
        <WishFields group="work" {...section} />
      </More>
      <More title="My dates are flexible" used={[window, draft.nights, nights.hint]}>
        <div className={`${PAIR} @lg:grid-cols-3`}>
          <TextField
            type="date"
            {...labelled("window", "Earliest")}
            required={flexible}
            value={window?.from}
            onChange={(from) =>
              change({ window: { ...window, from }, departDate: undefined, returnDate: undefined })
            }
          />
          <TextField
            type="date"
            label="Latest"
            required={flexible}
            min={window?.from}
            value={window?.to}
            onChange={(to) =>
              change({ window: { ...window, to }, departDate: undefined, returnDate: undefined })
            }
          />
          <CountField
            {...nights}
            min={0}
            max={LIMITS.days}
            value={draft.nights}
            onChange={(length) => change({ nights: length, returnDate: undefined })}
          />
        </div>
      </More>
    </Section>
  );
}
