import { AccessCodeForm } from "@/components/account/access-code-form";
import { ApiTokens } from "@/components/account/api-tokens";
import { Passkeys } from "@/components/account/passkeys";
import { RecoveryLink } from "@/components/account/recovery-link";
import { Section } from "@/components/account/section";
import { YourData } from "@/components/account/your-data";
import { KeyPanel } from "@/components/keys/key-panel";
import { currentAccount, visitorNeedsCode } from "@/lib/auth/visitor";
import { plannerName, settings } from "@/lib/settings";
import { describeKeyChoice } from "../deployment";

export default async function AccountPage() {
  const [account, needsCode] = await Promise.all([currentAccount(), visitorNeedsCode()]);
  return (
    <>
      {needsCode && (
        <Section title="New here?" about="Enter the code that you were given, and you can start planning.">
          <AccessCodeForm />
        </Section>
      )}
      <Passkeys account={account} needsCode={needsCode} />
      {account && <RecoveryLink link={account.recoveryLink} />}
      {!needsCode && (plannerName(settings()) !== "remote" || account?.modelKey) && (
        <Section title="Your model key" about="With a key of your own, a language model plans your trips.">
          <KeyPanel {...await describeKeyChoice()} />
        </Section>
      )}
      {!needsCode && <ApiTokens tokens={account?.tokens ?? []} />}
      {account && <YourData />}
    </>
  );
}
