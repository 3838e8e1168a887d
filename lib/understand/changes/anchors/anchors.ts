import type { Reading } from "../../reading";
import { changeCall } from "./call-changes";
import { readCalls } from "./calls";
import { changeFreeOnly, keepToOneDay, readHome, readOneDayAtHome } from "./home";
import { changeJoiners, readJoiners } from "./joiners";
import { changeIndoors, wishForDishes } from "./short-days";
import { changeRooms, changeStays, readStays, readTwinRooms } from "./stay";
import { readWork } from "./work";
import { changeTravelAroundWork } from "./work-travel";
import { readOverrun } from "./work-changes";

/** New times for a call, for work or for days out. They are read first, or they would be taken for a late journey or a day behind time. */
export function readAnchorChanges(reading: Reading): void {
  changeCall(reading);
  readOverrun(reading);
  readOneDayAtHome(reading);
}

/**
 * Takes the places, dates and hours that belong to a ship, a venue, a bed or somebody else's journey, so that they are
 * not read as the trip's own. Returns what is left to do once the trip has its stops, dates and party.
 */
export function readAnchors(reading: Reading): () => void {
  readTwinRooms(reading);
  readCalls(reading);
  readWork(reading);
  const stays = [...readHome(reading), ...readStays(reading)];
  const joining = readJoiners(reading);
  return () => {
    changeStays(reading, stays);
    changeTravelAroundWork(reading);
    keepToOneDay(reading);
    wishForDishes(reading);
    changeIndoors(reading);
    changeJoiners(reading, joining);
    changeRooms(reading);
    changeFreeOnly(reading);
  };
}
