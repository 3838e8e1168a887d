ALTER TABLE "Thread" ADD COLUMN "inviteToken" TEXT, ADD COLUMN "ownerName" TEXT, ADD COLUMN "founderName" TEXT;

ALTER TABLE "User" ADD COLUMN "invitedOnly" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Member" (
    "id" UUID NOT NULL,
    "threadKey" UUID NOT NULL,
    "userId" TEXT NOT NULL,
    "threadId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Thread_inviteToken_key" ON "Thread"("inviteToken");

CREATE UNIQUE INDEX "Member_userId_threadId_key" ON "Member"("userId", "threadId");

CREATE UNIQUE INDEX "Member_threadKey_userId_key" ON "Member"("threadKey", "userId");

CREATE UNIQUE INDEX "Member_threadKey_name_key" ON "Member"("threadKey", "name");

ALTER TABLE "Member" ADD CONSTRAINT "Member_threadKey_fkey" FOREIGN KEY ("threadKey") REFERENCES "Thread"("key") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Member" ADD CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
