export { MissingThread as default } from "@/components/threads/missing-thread";
