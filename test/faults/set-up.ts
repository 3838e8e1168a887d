import { afterAll } from "vitest";
import { cleanUp } from "./processes";

afterAll(cleanUp);
