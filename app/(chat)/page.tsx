import { ThreadScreen } from "@/components/chat/thread-screen";
import { currentOwnerId } from "@/lib/auth/visitor";
import { comingTrips } from "@/lib/threads/spans";
import { describeDeployment } from "./deployment";

export default async function NewThreadPage() {
  const ownerId = await currentOwnerId();
  return <ThreadScreen dated={ownerId ? await comingTrips(ownerId) : []} {...await describeDeployment()} />;
}
