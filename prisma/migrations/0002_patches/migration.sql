-- The state is now read from the log, whose snapshots may be stored as patches. No stored event changes.
ALTER TABLE "Thread" DROP COLUMN "state", ADD COLUMN "bytes" BIGINT NOT NULL DEFAULT 0;
ALTER TABLE "Event" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'conversation', ADD COLUMN "undoDepth" INTEGER;

-- An event's metadata and timestamp come last. It is matched as text, because PostgreSQL's JSON refuses NUL.
UPDATE "Event" event SET "kind" = 'snapshot', "undoDepth" = own.depth
FROM (
  SELECT "threadKey", "number",
    sum((tail ~ '"metadata":\{"undoable":true\},"timestamp":\d+\}$')::int
      - (tail ~ '"metadata":\{"undo":true\},"timestamp":\d+\}$')::int)
      OVER (PARTITION BY "threadKey" ORDER BY "number") AS depth
  FROM (
    SELECT "threadKey", "number", right("json", 80) AS tail FROM "Event"
    WHERE "type" = 'STATE_SNAPSHOT' AND "json" NOT LIKE '%"metadata":{"relayed":true}%'
    OFFSET 0
  ) snapshots
) own
WHERE event."threadKey" = own."threadKey" AND event."number" = own."number";

UPDATE "Event" event SET "kind" = 'edit'
FROM (
  SELECT "threadKey", "number", opens, lag(opens) OVER (PARTITION BY "threadKey" ORDER BY "number") AS closes
  FROM (
    SELECT "threadKey", "number",
      "type" = 'RUN_STARTED' AND right("json", 80) ~ '"metadata":\{"edit":true\},"timestamp":\d+\}$' AS opens
    FROM "Event" WHERE "type" IN ('RUN_STARTED', 'RUN_FINISHED', 'RUN_ERROR')
  ) bounds
) run
WHERE event."threadKey" = run."threadKey" AND event."number" = run."number" AND (run.opens OR run.closes);

-- Nobody is put over the quota by the whole snapshots that 0.1.0 kept of each edit.
UPDATE "Thread" thread SET "bytes" = (
  SELECT coalesce(sum(octet_length("json")), 0) FROM "Event"
  WHERE "threadKey" = thread."key" AND "kind" = 'conversation'
);

CREATE INDEX "Event_threadKey_kind_number_idx" ON "Event"("threadKey", "kind", "number");
CREATE INDEX "Event_threadKey_undoDepth_number_idx" ON "Event"("threadKey", "undoDepth", "number")
  WHERE ("undoDepth" IS NOT NULL);
