import { ANCHORS } from "./anchors";
import { DAYS } from "./days";
import type { Essential, Work } from "./declare";
import { ESSENTIALS } from "./essentials";
import { TASTES } from "./tastes";
import { TRAVEL } from "./travel";

/** In the order of the form. The brief's schema, a model's tool, the form and "What changed" all follow from these. */
export const WISHES = { ...TRAVEL, ...TASTES, ...DAYS, ...ANCHORS };
export const FIELDS = { ...ESSENTIALS, ...WISHES } satisfies Record<string, Essential>;

export type WishName = keyof typeof WISHES;
export type FieldName = keyof typeof FIELDS;

export const WISH_NAMES = Object.keys(WISHES) as WishName[];
export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];
export const PUBLIC_FIELDS = FIELD_NAMES.filter((field) => !FIELDS[field].isPrivate);

/** A test of whether a change to a field calls for any of this work. */
export const invalidates =
  (...works: Work[]) =>
  (field: FieldName): boolean =>
    works.some((work) => FIELDS[field].invalidates.includes(work));
