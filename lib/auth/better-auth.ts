import { passkey } from "@better-auth/passkey";
import { betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { anonymous } from "better-auth/plugins/anonymous";
import { prisma } from "@/lib/db/prisma";
import { log } from "@/lib/log";
import { settings } from "@/lib/settings";
import { absorbGuest } from "./account";
import { COOKIE_SECONDS } from "./cookie";
import { authSecret } from "./secret";
import { cookiePrefix } from "./session";

const NEVER = new Date("9999-01-01");

async function createAuth() {
  const { APP_URL } = settings();
  const secret = await authSecret();
  return betterAuth({
    appName: "Tripwright",
    baseURL: APP_URL,
    secret,
    database: prismaAdapter(await prisma(), { provider: "postgresql" }),
    telemetry: { enabled: false },
    // `limitRate` is used instead, since it counts in the database, across instances.
    rateLimit: { enabled: false },
    logger: { level: "error", log: () => log.warn("better-auth refused a request") },
    onAPIError: { throw: true },
    // A guest has no other way back in, so the session must not run out, and never gets too old to add a passkey.
    session: { expiresIn: COOKIE_SECONDS, disableSessionRefresh: true, freshAge: 0 },
    databaseHooks: {
      session: {
        create: { before: async () => ({ data: { expiresAt: NEVER, ipAddress: null, userAgent: null } }) },
      },
    },
    advanced: {
      cookiePrefix: cookiePrefix(secret),
      // This would rename the cookie, and a guest would be lost when APP_URL changed.
      useSecureCookies: false,
      defaultCookieAttributes: { secure: APP_URL.startsWith("https:") },
    },
    plugins: [
      anonymous({
        generateName: () => "Tripwright traveller",
        disableDeleteAnonymousUser: true,
        onLinkAccount: ({ anonymousUser, newUser }) => absorbGuest(anonymousUser.user.id, newUser.user.id),
      }),
      passkey({ rpName: "Tripwright", authenticatorSelection: { residentKey: "required" } }),
    ],
  });
}

let created: Awaited<ReturnType<typeof createAuth>> | undefined;
export const auth = async () => (created ??= await createAuth());
