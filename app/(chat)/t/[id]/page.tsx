import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { after } from "next/server";
import { cache } from "react";
import { StoredThreadScreen } from "@/components/chat/stored-thread-screen";
import { currentOwnerId } from "@/lib/auth/visitor";
import { takeTurn } from "@/lib/http/turns";
import { openThread } from "@/lib/threads/open";
import { spanIn } from "@/lib/trip/underway/span";
import { describeDeployment } from "../../deployment";

type Props = { params: Promise<{ id: string }> };

// Takes a decoded id: Next gives the page its parameter still encoded, but gives `generateMetadata` a decoded one.
const open = cache(async (id: string) => {
  const ownerId = await currentOwnerId();
  if (!ownerId) return undefined;
  after(await takeTurn(ownerId));
  return openThread(ownerId, id);
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const thread = await open((await params).id);
  return { title: thread ? thread.title || "New trip" : "Trip not found" };
}

export default async function ThreadPage({ params }: Props) {
  const thread = await open(decodeURIComponent((await params).id));
  if (!thread) notFound();
  const span = spanIn(thread.transcript.state);
  const dated = span ? [{ id: thread.id, title: thread.title, span }] : [];
  return <StoredThreadScreen stored={thread} dated={dated} {...await describeDeployment()} />;
}
