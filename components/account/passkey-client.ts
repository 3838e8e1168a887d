import { passkeyClient } from "@better-auth/passkey/client";
import { createAuthClient } from "better-auth/client";

const client = createAuthClient({ plugins: [passkeyClient()] });

/** The server's refusal, or else the browser's own reason. */
const reasonOf = (failure: { message?: string; error?: { message: string } }) =>
  failure.error?.message ?? failure.message;

function checkAddress() {
  if (!isSecureContext || /^[\d.]+$|^\[/.test(location.hostname)) {
    throw new Error("Passkeys need an https address or localhost. They do not work at an IP address.");
  }
}

export async function addPasskey(name?: string) {
  checkAddress();
  const { error } = await client.passkey.addPasskey({ name });
  if (error) throw new Error(`No passkey was added. ${reasonOf(error) ?? "Try again."}`);
}

export async function signInWithPasskey() {
  checkAddress();
  const { error } = await client.signIn.passkey();
  if (error)
    throw new Error(`You were not signed in. ${reasonOf(error) ?? "That passkey is not known here."}`);
}
