import type { Reading } from "../../reading";
import { readCalls } from "./calls";
import { changeFreeOnly, readHome } from "./home";
import { changeJoiners, readJoiners } from "./joiners";
import { changeRooms, changeStays, readStays, readTwinRooms } from "./stay";
import { changeTravelAroundWork, readWork } from "./work";

/**
 * Takes the places, dates and hours that belong to a ship, a venue, a bed or somebody else's journey, so that they are
 * not read as the trip's own. Returns what is left to do once the trip has its stops, dates and party.
 */
export function readAnchors(reading: Reading): () => void {
  readTwinRooms(reading);
  readCalls(reading);
  readWork(reading);
  readHome(reading);
  const stays = readStays(reading);
  const joining = readJoiners(reading);
  return () => {
    changeStays(reading, stays);
    changeTravelAroundWork(reading);
    changeJoiners(reading, joining);
    changeRooms(reading);
    changeFreeOnly(reading);
  };
}
