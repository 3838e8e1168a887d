import { AccessCodeForm } from "@/components/account/access-code-form";
import { ApiTokens } from "@/components/account/api-tokens";
import { Passkeys } from "@/components/account/passkeys";
import { RecoveryLink } from "@/components/account/recovery-link";
import { Section } from "@/components/account/section";
import { YourData } from "@/components/account/your-data";
import { currentAccount, visitorNeedsCode } from "@/lib/auth/visitor";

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
      {!needsCode && <ApiTokens tokens={account?.tokens ?? []} />}
      {account && <YourData />}
    </>
  );
}
