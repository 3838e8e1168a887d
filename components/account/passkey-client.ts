import { passkeyClient } from "@better-auth/passkey/client";
import { createAuthClient } from "better-auth/client";

const client = createAuthClient({ plugins: [passkeyClient()] });

function checkAddress() {
  if (!isSecureContext || /^[\d.]+$|^\[/.test(location.hostname)) {
    throw new Error("Passkeys need an https address or localhost. They do not work at an IP address.");
  }
}

export async function addPasskey() {
  checkAddress();
  const { error } = await client.passkey.addPasskey();
  if (error) throw new Error(`No passkey was added. ${error.message ?? "Try again."}`);
}

export async function signInWithPasskey() {
  checkAddress();
  const { error } = await client.signIn.passkey();
  if (error) throw new Error(`You were not signed in. ${error.message ?? "That passkey is not known here."}`);
}
