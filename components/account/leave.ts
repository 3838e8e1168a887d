import { forgetDrafts } from "@/components/chat/composer/drafts";
import { clearDevice } from "@/components/device/keeps-trips";

/** Loads the page afresh, so that nothing of the last owner stays in memory or on the device. */
export async function leave() {
  forgetDrafts();
  await clearDevice();
  location.assign("/");
}
