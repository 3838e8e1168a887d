ALTER TABLE "Thread" ADD COLUMN "tripStarts" TIMESTAMPTZ(3), ADD COLUMN "tripEnds" TIMESTAMPTZ(3),
    ADD COLUMN "spanRevision" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "CalendarFeed" (
    "token" TEXT NOT NULL,
    "threadKey" UUID NOT NULL,
    "userId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CalendarFeed_pkey" PRIMARY KEY ("token")
);

CREATE INDEX "CalendarFeed_threadKey_idx" ON "CalendarFeed"("threadKey");

CREATE INDEX "CalendarFeed_userId_idx" ON "CalendarFeed"("userId");

ALTER TABLE "CalendarFeed" ADD CONSTRAINT "CalendarFeed_threadKey_fkey" FOREIGN KEY ("threadKey") REFERENCES "Thread"("key") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "CalendarFeed" ADD CONSTRAINT "CalendarFeed_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
