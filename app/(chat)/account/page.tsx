import type { Metadata } from "next";
import { ApiTokens } from "@/components/account/api-tokens";
import { Passkeys } from "@/components/account/passkeys";
import { YourData } from "@/components/account/your-data";
import { DrawerButton } from "@/components/threads/shell";
import { describeAccount } from "@/lib/auth/account";
import { currentOwnerId } from "@/lib/auth/visitor";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage() {
  const ownerId = await currentOwnerId();
  const account = ownerId ? await describeAccount(ownerId) : undefined;
  return (
    <main className="flex h-full flex-col">
      <header className="flex h-14 shrink-0 items-center gap-1.5 border-b px-2 xl:ps-6">
        <DrawerButton />
        <h1 className="font-display font-semibold sm:text-lg">Account</h1>
      </header>
      <div className="relative overflow-y-auto">
        <div className="mx-auto max-w-2xl space-y-4 px-3 py-4 sm:py-8">
          <Passkeys passkeys={account?.passkeys ?? []} />
          <ApiTokens tokens={account?.tokens ?? []} />
          {account && <YourData />}
        </div>
      </div>
    </main>
  );
}
