/** In place of a part that is loaded on demand, when that fails. The rest of the trip stays readable. */
export function NotLoaded({ what }: { what: string }) {
  return (
    <p className="text-muted grid h-full place-items-center p-6 text-center text-sm">
      {what} could not be loaded. Check your connection, then reload the page.
    </p>
  );
}
