export function Failure({ message }: { message: string | undefined }) {
  if (!message) return null;
  return (
    <p role="alert" className="bg-danger-soft text-danger rounded-lg px-3 py-2 text-sm wrap-anywhere">
      {message}
    </p>
  );
}
