import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { JoinForm } from "@/components/threads/join-form";
import { threadHref } from "@/components/threads/thread-href";
import { currentOwnerId } from "@/lib/auth/visitor";
import { findInvitation } from "@/lib/threads/members/invitation";
import { idOfThreadFor } from "@/lib/threads/members/join";

/** The address is the secret, so it must not reach a search engine. */
export const metadata: Metadata = { title: "Join a trip", robots: { index: false, follow: false } };

export default async function JoinPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const visitor = await currentOwnerId();
  const { key, title, ownerName } = (await findInvitation(token)) ?? notFound();
  const known = visitor && (await idOfThreadFor(visitor, key));
  if (known) redirect(threadHref(known));
  return <JoinForm invite={token} title={title} ownerName={ownerName} isStranger={!visitor} />;
}
