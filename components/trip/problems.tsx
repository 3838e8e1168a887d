import { TriangleAlert } from "lucide-react";
import type { Problem } from "@/lib/trip/trip";

export function Problems({ problems }: { problems: Problem[] }) {
  return problems.map(({ message, remedies = [] }) => (
    <div
      key={message}
      className="bg-danger-soft mt-2 flex break-inside-avoid gap-2 rounded-lg px-2.5 py-2 text-[0.8125rem]"
    >
      <TriangleAlert aria-hidden className="text-danger mt-0.5 size-3.5 shrink-0" />
      <div className="min-w-0">
        <p className="text-danger font-medium">
          <span className="sr-only">Problem: </span>
          {message}
        </p>
        {remedies.length > 0 && (
          <ul aria-label="What would work" className="mt-0.5 list-disc ps-4">
            {remedies.map((remedy) => (
              <li key={remedy}>{remedy}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  ));
}
