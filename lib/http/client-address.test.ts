import { expect, it } from "vitest";
import { clientAddress } from "./client-address";

it.each([
  [0, "192.0.2.1", "198.51.100.7"],
  [1, "made up, 192.0.2.1", "192.0.2.1"],
  [2, "made up, 192.0.2.1, 10.0.0.1", "192.0.2.1"],
  [2, "10.0.0.1", "198.51.100.7"],
  [1, "2001:db8::1", "2001:db8:0:0"],
  [1, "2001:0DB8:0:0:1:2:3:4", "2001:db8:0:0"],
  [1, "::ffff:192.0.2.1", "::ffff:192.0.2.1"],
])("behind %i proxies, %s counts as %s", (proxies, forwarded, address) => {
  const headers = new Headers({ "x-forwarded-for": forwarded, "x-tripwright-peer": "198.51.100.7" });
  expect(clientAddress(headers, proxies)).toBe(address);
});
