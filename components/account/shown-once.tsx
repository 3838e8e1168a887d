import { CopyButton } from "@/components/ui/copy-button";

/** A secret of which the server keeps only a digest. */
export function ShownOnce({ secret, noun }: { secret: string; noun: string }) {
  return (
    <div aria-live="polite" className="bg-accent-soft rounded-lg p-3">
      <p className="font-medium">Copy it now. It is not shown again.</p>
      <p className="flex items-center justify-between gap-2">
        <code className="break-all select-all">{secret}</code>
        <CopyButton text={secret} label={`Copy the ${noun}`} />
      </p>
    </div>
  );
}
