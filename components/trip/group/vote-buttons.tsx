import { ThumbsDown, ThumbsUp } from "lucide-react";
import { Button } from "@/components/ui/button";
import type { Vote } from "@/lib/trip/group/group";

const SIDES = [
  { isFor: true, word: "for", icon: ThumbsUp },
  { isFor: false, word: "against", icon: ThumbsDown },
];

type Props = {
  on: string;
  votes: Vote[];
  you: string;
  disabled?: boolean;
  onVote: (isFor: boolean | null) => void;
};

/** A second press takes the vote back. */
export function VoteButtons({ on, votes, you, disabled, onVote }: Props) {
  return SIDES.map(({ isFor, word, icon }) => {
    const voters = votes.filter((vote) => vote.isFor === isFor).map(({ voter }) => voter);
    const isYours = voters.includes(you);
    return (
      <Button
        key={word}
        size="small"
        icon={icon}
        disabled={disabled}
        aria-pressed={isYours}
        title={voters.join(", ")}
        className="aria-pressed:bg-accent-soft aria-pressed:text-accent shrink-0 tabular-nums"
        onClick={() => onVote(isYours ? null : isFor)}
      >
        <span className="sr-only">
          Vote {word} {on}:
        </span>{" "}
        {voters.length}
      </Button>
    );
  });
}

export const inWords = (votes: Vote[]) =>
  SIDES.flatMap(({ isFor, word }) => {
    const voters = votes.filter((vote) => vote.isFor === isFor).map(({ voter }) => voter);
    return voters.length > 0 ? `${voters.join(", ")} ${word}` : [];
  }).join(" · ");
