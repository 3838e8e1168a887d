import { Button } from "@/components/ui/button";
import { changeEdit, dropEdit, type StoredEdit } from "./store";
import { sync } from "./sync";

/** An offline edit that the server refused. It shows on every page until the traveller resends or drops it. */
export function RefusedEdit({ edit: { key, title, words, refusal } }: { edit: StoredEdit }) {
  const latest = refusal?.latest;
  return (
    <div role="alert" className="bg-danger-soft text-danger shadow-float grid gap-1 rounded-xl border p-3">
      <p className="text-xs">A change made offline to “{title}” did not go in:</p>
      <p className="font-semibold">{words}</p>
      <p>{refusal?.message}</p>
      <div className="mt-1 flex justify-end gap-2">
        {latest !== undefined && (
          <Button
            size="small"
            onClick={() => void changeEdit(key, { revision: latest, refusal: undefined }).then(sync)}
          >
            Make it anyway
          </Button>
        )}
        <Button size="small" onClick={() => void dropEdit(key)}>
          Let it go
        </Button>
      </div>
    </div>
  );
}
