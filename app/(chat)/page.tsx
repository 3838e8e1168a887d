import { ThreadScreen } from "@/components/chat/thread-screen";
import { describeDeployment } from "./deployment";

export default async function NewThreadPage() {
  return <ThreadScreen {...await describeDeployment()} />;
}
