import { useLocale } from "@/components/ui/use-locale";
import type { Brief } from "@/lib/trip/brief";
import type { Authored, Group } from "@/lib/trip/group/group";
import type { Trip } from "@/lib/trip/trip";
import type { Editing } from "../changing/editing";
import { describeAuthored } from "../changing/notice";
import { Expenses } from "./expenses";
import { Part } from "./part";
import { People } from "./people";
import { useMembers } from "./use-members";
import { Votes } from "./votes";

function RecentChanges({ recent }: { recent: Authored[] }) {
  const locale = useLocale();
  const clock = new Intl.DateTimeFormat(locale, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <Part title="Recent changes">
      <ul className="grid gap-2 text-[0.8125rem]">
        {recent.toReversed().map((change) => (
          <li key={change.runId}>
            <bdi className="font-medium">{change.by}</bdi>{" "}
            <span className="text-muted text-xs">{clock.format(change.at)}</span>
            <p className="text-muted">{describeAuthored(change, locale)}</p>
          </li>
        ))}
      </ul>
    </Part>
  );
}

type Props = {
  threadId: string;
  brief: Brief | undefined;
  trip: Trip;
  group: Group | undefined;
  editing: Editing;
};

/** Who plans the trip, what they want, and what they owe each other. */
export function GroupView({ threadId, brief, trip, group, editing }: Props) {
  const { membership } = editing;
  const people = useMembers(threadId, membership?.together ?? false);
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto px-4 wrap-anywhere @md:px-6">
      <div className="mx-auto max-w-2xl divide-y pb-16">
        <People {...people} threadId={threadId} editing={editing} />
        {membership?.together && <Votes {...{ threadId, brief, trip }} />}
        <Expenses
          expenses={group?.expenses ?? []}
          members={membership ? people.members.map(({ name }) => name) : []}
          homeCurrency={trip.budget?.currency}
          editing={editing}
        />
        {group?.recent && <RecentChanges recent={group.recent} />}
      </div>
    </div>
  );
}
