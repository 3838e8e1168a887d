import { randomBytes } from "node:crypto";
import { Temporal } from "temporal-polyfill";
import { titleFromState } from "@/lib/bridge/title";
import { prisma } from "@/lib/db/prisma";
import { storable } from "@/lib/db/text";
import { Refusal } from "@/lib/http/refusal";
import { copyOfShared } from "@/lib/share/copy";
import { sharedView } from "@/lib/share/shared-view";
import type { Share, ShareChoices } from "@/lib/trip/share";
import type { State } from "@/lib/trip/state";
import { createThread } from "./create";
import { endAfter, extendOrEndShare } from "./share-end";
import { readTripState } from "./log/state";
import { shareUrl, type FoundThread, type ThreadName } from "./thread";

const NEW_LINK: ShareChoices = { show: [], daysAfter: 30 };

const select = {
  key: true,
  revision: true,
  shareToken: true,
  shareShows: true,
  shareDays: true,
  shareEnds: true,
};

async function findLink(where: { key: string } | { shareToken: string }) {
  const link = await (await prisma()).thread.findUnique({ where, select });
  if (!link?.shareToken) return undefined;
  const isDue = link.shareEnds !== null && link.shareEnds.getTime() <= Date.now();
  return isDue && !(await extendOrEndShare(link, link.shareDays ?? 0))
    ? undefined
    : { ...link, shareToken: link.shareToken };
}

export async function describeShare(thread: FoundThread): Promise<Share> {
  const [link, state] = [await findLink({ key: thread.key }), await readTripState(thread)];
  const { ownWords } = await sharedView(state);
  if (!link) return { ...NEW_LINK, ownWords };
  const { shareToken, shareShows, shareDays, shareEnds } = link;
  const end = shareEnds && Math.max(shareEnds.getTime(), endAfter(state, shareDays ?? 0).getTime());
  return {
    url: shareUrl(shareToken),
    ...(end && { endsOn: new Date(end - 1).toISOString().slice(0, 10) }),
    daysAfter: shareDays,
    show: shareShows,
    ownWords,
  };
}

async function columnsFor(thread: FoundThread, { show, daysAfter }: Partial<ShareChoices>) {
  const state = await readTripState(thread);
  const today = new Date().toISOString().slice(0, 10);
  // Only words that the trip has now can be chosen, so nothing typed later is shown unasked.
  const chosen = new Set(show);
  const words =
    chosen.size > 0 ? (await sharedView(state)).ownWords.filter(({ text }) => chosen.has(text)) : [];
  return {
    shareShows: show && words.map(({ text }) => storable(text)),
    shareDays: daysAfter,
    shareEnds: typeof daysAfter === "number" ? endAfter(state, daysAfter, today) : daysAfter,
  };
}

/** A choice that is not given stays as it was. */
export async function changeShare(thread: FoundThread, choices: Partial<ShareChoices>): Promise<void> {
  const link = await findLink({ key: thread.key });
  if (!link) throw new Refusal("not_found", "This thread has no share link.");
  const where = { key: link.key, shareToken: link.shareToken };
  await (await prisma()).thread.updateMany({ where, data: await columnsFor(thread, choices) });
}

/** Asking again gives the same link. Once that has ended, it gives a new one. */
export async function shareThread(thread: FoundThread, choices: Partial<ShareChoices>): Promise<void> {
  if (await findLink({ key: thread.key })) return changeShare(thread, choices);
  const columns = await columnsFor(thread, { ...NEW_LINK, ...choices });
  const data = { ...columns, shareToken: randomBytes(18).toString("base64url") };
  await (await prisma()).thread.updateMany({ where: { key: thread.key, shareToken: null }, data });
}

export async function revokeShare({ key }: FoundThread): Promise<void> {
  await (await prisma()).thread.updateMany({ where: { key }, data: { shareToken: null } });
}

export async function openShare(token: string): Promise<{ title: string; state: State } | undefined> {
  const link = await findLink({ shareToken: storable(token) });
  if (!link) return undefined;
  const { state } = await sharedView(await readTripState(link), link.shareShows);
  // The thread's own title may quote the conversation.
  return { title: titleFromState(state), state };
}

export async function copySharedTrip(name: ThreadName, token: string): Promise<FoundThread> {
  const shared = await openShare(token);
  if (!shared) throw new Refusal("not_found", "share: That link does not exist, or has ended.");
  return createThread(name, await copyOfShared(shared.state, Temporal.Now.zonedDateTimeISO()));
}
