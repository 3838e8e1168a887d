export function Skeleton() {
  return (
    <div aria-hidden className="*:bg-ink/6 space-y-4 p-6 *:animate-pulse *:rounded-lg">
      <div className="h-7 w-2/3" />
      <div className="h-4 w-1/2" />
      <div className="h-40" />
    </div>
  );
}
