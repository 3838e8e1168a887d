-- Links that exist already keep no end, and show none of the traveller's own words.
ALTER TABLE "Thread"
    ADD COLUMN "shareShows" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ADD COLUMN "shareDays" INTEGER,
    ADD COLUMN "shareEnds" TIMESTAMPTZ(3);

CREATE TABLE "RecoveryLink" (
    "digest" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RecoveryLink_pkey" PRIMARY KEY ("digest")
);

CREATE INDEX "RecoveryLink_ownerId_idx" ON "RecoveryLink"("ownerId");

ALTER TABLE "RecoveryLink" ADD CONSTRAINT "RecoveryLink_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
