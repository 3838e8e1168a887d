import { inWords, VoteButtons } from "@/components/trip/group/vote-buttons";
import { useAction } from "@/components/ui/use-action";
import type { Vote } from "@/lib/trip/group/group";
import { asList, asText, at } from "../json";
import { useThread, useView } from "../store/use-thread";

export const proposalVotesIn = (state: unknown): Vote[] =>
  asList(at(state, "question", "votes")).map((vote) => ({
    voter: asText(at(vote, "voter")) ?? "",
    isFor: at(vote, "isFor") === true,
  }));

/** The buttons for voting on an open proposal, shown only in a thread with members. */
export function ProposalVote() {
  const thread = useThread();
  const state = useView((view) => view.transcript.state);
  const membership = useView((view) => view.membership);
  const { perform, error } = useAction();
  if (!membership?.together || !at(state, "question", "differences")) return null;
  const votes = proposalVotesIn(state);
  return (
    <div className="text-muted flex flex-wrap items-center gap-1.5 text-[0.8125rem]">
      <VoteButtons
        on="this change"
        votes={votes}
        you={membership.you}
        onVote={(isFor) => perform(() => thread.edit([{ op: "vote", isFor }]))}
      />
      <span aria-live="polite">{error ?? (inWords(votes) || "Or vote on it first")}</span>
    </div>
  );
}
