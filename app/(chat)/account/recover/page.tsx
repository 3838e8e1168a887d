import { Recover } from "@/components/account/recover";
import { currentAccount } from "@/lib/auth/visitor";

export default async function RecoverPage() {
  return <Recover account={await currentAccount()} />;
}
