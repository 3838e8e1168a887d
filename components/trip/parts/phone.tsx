export function Phone({ number }: { number: string }) {
  return (
    <a
      href={`tel:${number.replace(/\(0\)|[^+\d]/g, "")}`}
      className="text-accent relative mt-1 block w-fit py-1 text-xs underline"
    >
      {number}
    </a>
  );
}
