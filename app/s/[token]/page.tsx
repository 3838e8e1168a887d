import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { after } from "next/server";
import { cache } from "react";
import { SharedTrip } from "@/components/trip/shared-trip";
import { clientAddress } from "@/lib/http/client-address";
import { takeTurn } from "@/lib/http/turns";
import { settings } from "@/lib/settings";
import { openShare } from "@/lib/threads/share";

type Props = { params: Promise<{ token: string }> };

const requireShare = cache(async (token: string) => {
  // Rendering is the costly part, so the request keeps its place in the address's queue until the page is sent.
  after(await takeTurn(clientAddress(await headers())));
  return (await openShare(token)) ?? notFound();
});

/** The address is the secret, so it must reach neither a search engine nor a site that the page links to. */
export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title } = await requireShare((await params).token);
  return { title, robots: { index: false, follow: false }, referrer: "no-referrer" };
}

export default async function SharePage({ params }: Props) {
  const { token } = await params;
  const { title, state } = await requireShare(token);
  const { OFFLINE, MAP_STYLE_URL } = settings();
  return <SharedTrip {...{ token, title, state }} mapStyleUrl={OFFLINE ? undefined : MAP_STYLE_URL} />;
}
