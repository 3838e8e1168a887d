import type { Metadata } from "next";
import { OfflineScreen } from "@/components/device/offline-screen";

export const metadata: Metadata = { title: "On this device" };

/** The service worker stores this page and shows it under any address, so it must hold nothing of any visitor. */
export default function OfflinePage() {
  return <OfflineScreen />;
}
