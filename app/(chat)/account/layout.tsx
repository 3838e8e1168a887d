import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DrawerButton } from "@/components/threads/shell";

export const metadata: Metadata = { title: "Account" };

export default function AccountLayout({ children }: { children: ReactNode }) {
  return (
    <main className="flex h-full flex-col">
      <header className="flex h-14 shrink-0 items-center gap-1.5 border-b px-2 xl:ps-6">
        <DrawerButton />
        <h1 className="font-display font-semibold sm:text-lg">Account</h1>
      </header>
      <div className="relative overflow-y-auto">
        <div className="mx-auto max-w-2xl space-y-4 px-3 py-4 sm:py-8">{children}</div>
      </div>
    </main>
  );
}
