import type { Fetched } from "@/lib/providers/provider";
import type { Link } from "@/lib/trip/basics/values";

/** Asks a provider about several things at once, and words each failure with what was used instead. */
export async function fetchEach<Subject, Value>(
  subjects: Subject[],
  fetch: (subject: Subject) => Promise<Fetched<Value>>,
  instead: (subject: Subject) => string,
) {
  const replies = await Promise.all(
    subjects.map(async (subject) => ({ subject, reply: await fetch(subject) })),
  );
  const found: { subject: Subject; value: Value; source: Link }[] = [];
  const notes = new Set<string>();
  for (const { subject, reply } of replies) {
    if (reply.ok) found.push({ subject, value: reply.value, source: reply.source });
    else notes.add(`${reply.reason.replace(/\.$/, "")}. ${instead(subject)}`);
  }
  const sources = [...new Map(found.map(({ source }) => [source.url, source])).values()];
  return { found, sources, notes: [...notes] };
}
