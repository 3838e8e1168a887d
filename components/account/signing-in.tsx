import { count, listOf } from "@/lib/trip/wording/words";
import type { Account } from "./account";

/** What stops working when this browser signs in to another account. */
export const endedBySigningIn = ({ tokens, recoveryLink, modelKey }: Account) => [
  ...tokens.map(({ name }) => `the API token “${name}”`),
  ...(recoveryLink ? ["the recovery link"] : []),
  ...(modelKey ? ["the saved model key"] : []),
];

/** Tells what signing in does to this browser's current guest. Keep it in step with `absorbGuest`. */
export function SigningIn({ account }: { account: Account }) {
  if (account.passkeys.length > 0)
    return <p>This browser leaves its present account. Your passkey still opens that one.</p>;
  const ended = endedBySigningIn(account);
  return (
    <div className="space-y-2">
      {account.threads > 0 && (
        <p>
          This browser has {count(account.threads, "trip")} of its own, which will move into the account that
          you sign in to. Go on only if that account is yours.
        </p>
      )}
      {ended.length > 0 && (
        <p>This ends {listOf(ended)} made in this browser. You can make new ones once you are signed in.</p>
      )}
    </div>
  );
}
