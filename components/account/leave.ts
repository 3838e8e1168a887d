import { forgetDrafts } from "@/components/chat/drafts";

/** Loads the page afresh, so that nothing of the last owner stays in memory. */
export function leave() {
  forgetDrafts();
  location.assign("/");
}
