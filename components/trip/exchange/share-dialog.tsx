import { Link2, Link2Off } from "lucide-react";
import { api, apiJson, threadPath } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { useAction } from "@/components/ui/use-action";
import { Failure } from "../failure";

type Props = {
  threadId: string;
  url: string | undefined;
  onChange: (url: string | undefined) => void;
  onClose: () => void;
};

export function ShareDialog({ threadId, url, onChange, onClose }: Props) {
  const { perform, pending, error } = useAction();
  const path = threadPath(threadId, "/share");
  const create = async () => onChange((await apiJson<{ url: string }>(path, { method: "POST" })).url);
  const revoke = () => api(path, { method: "DELETE" }).then(() => onChange(undefined));

  return (
    <Dialog title="Share this trip" onClose={onClose}>
      <div className="grid gap-3 text-sm">
        <p className="text-muted">
          Anyone with the link can read the trip as it changes, and make their own copy. They see nothing of
          the conversation, your budget’s limit, booking references or imported links.
        </p>
        {url && (
          <div className="flex items-center gap-1">
            <input
              readOnly
              aria-label="Share link"
              className="input"
              value={url}
              onFocus={({ target }) => target.select()}
            />
            <CopyButton text={url} label="Copy link" />
          </div>
        )}
        <Failure message={error} />
        <Button
          variant={url ? "secondary" : "primary"}
          icon={url ? Link2Off : Link2}
          className="justify-self-end"
          onClick={() => pending || perform(url ? revoke : create)}
        >
          {url ? "Revoke link" : "Create link"}
        </Button>
      </div>
    </Dialog>
  );
}
