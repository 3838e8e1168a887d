"use client";

import { Menu } from "lucide-react";
import dynamic from "next/dynamic";
import { createContext, type ReactNode, use, useCallback, useEffect, useState } from "react";
import { useKeepsTrips } from "@/components/device/keeps-trips";
import { expectToJoin } from "@/components/ui/api";
import { IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fallback } from "@/components/ui/fallback";
import { Logo } from "@/components/ui/logo";
import { Sidebar } from "./sidebar";
import { type ThreadPage, useThreadList } from "./use-thread-list";

const Device = dynamic(async () => (await import("@/components/device/device")).Device, { ssr: false });

const OpenDrawer = createContext(() => {});

export function DrawerButton() {
  return <IconButton icon={Menu} label="Your trips" className="xl:hidden" onClick={use(OpenDrawer)} />;
}

/** The list of threads: beside the page on a wide screen, and in a drawer on any other. */
export function Shell({ firstPage, children }: { firstPage?: ThreadPage; children: ReactNode }) {
  const list = useThreadList(firstPage ?? { threads: [] });
  const [drawerOpen, setDrawerOpen] = useState(false);
  const openDrawer = useCallback(() => setDrawerOpen(true), []);
  const closeDrawer = () => setDrawerOpen(false);
  const isStranger = !firstPage;
  const keepsTrips = useKeepsTrips();

  useEffect(() => {
    if (isStranger) expectToJoin();
  }, [isStranger]);

  return (
    <div className="flex h-dvh print:block print:h-auto">
      <a
        href="#page"
        className="bg-surface fixed start-2 top-2 z-10 rounded-lg px-3 py-2 text-sm not-focus:sr-only"
      >
        Skip past the list
      </a>
      <aside className="bg-sunken flex w-64 shrink-0 flex-col border-e max-xl:hidden print:hidden">
        <div className="flex h-14 shrink-0 items-center px-4">
          <Logo />
        </div>
        <Sidebar list={list} />
      </aside>
      {drawerOpen && (
        <Dialog title="Tripwright" placement="start" onClose={closeDrawer}>
          <Sidebar list={list} onLeave={closeDrawer} />
        </Dialog>
      )}
      <div id="page" className="min-w-0 flex-1">
        <OpenDrawer value={openDrawer}>{children}</OpenDrawer>
      </div>
      {keepsTrips && (
        <Fallback to={null}>
          <Device />
        </Fallback>
      )}
    </div>
  );
}
