import { LIMITS } from "@/lib/trip/limits";
import { understand } from "@/lib/understand/understand";
import { now, planned } from "@/test/conversation";
import { readConversations } from "./conversations";

/** Processor time, which other work on the machine does not stretch. */
function millisecondsFor(read: () => unknown): number {
  const start = process.cpuUsage();
  read();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The time to read each blind message once, in a warm process, and a message at the limit. */
export async function evaluateReadingSpeed(): Promise<string[]> {
  const trip = planned("London to Paris and Rome 3-13 May, 2 adults");
  const turnsOf = async (file: string) =>
    (await readConversations(`test/conversations/${file}.jsonl`)).flatMap(({ turns }) =>
      turns.map(({ say }, at) => ({
        say,
        read: () => understand(say, { now, state: at === 0 ? {} : trip }),
      })),
    );
  for (const { read } of await turnsOf("tuning")) read();
  const turns = await turnsOf("blind");
  const times = turns.map(({ read }) => millisecondsFor(read)).sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * times.length)]?.toFixed(1);
  const longest = turns
    .map(({ say }) => say)
    .join(". ")
    .slice(0, LIMITS.messageCharacters);
  const atLimit = [{}, trip].map((state) =>
    millisecondsFor(() => understand(longest, { now, state })).toFixed(0),
  );
  return [
    `${times.length} messages: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`,
    `${longest.length} characters: ${atLimit[0]} ms as a first message, ${atLimit[1]} ms as a follow-up`,
  ];
}
