import { photoOrigins } from "@/lib/providers/photo-origins";
import { settings } from "@/lib/settings";

export function contentSecurityPolicy(nonce: string): string {
  const { OFFLINE, MAP_STYLE_URL } = settings();
  const tiles = OFFLINE ? "" : ` ${new URL(MAP_STYLE_URL).origin}`;
  const photos = OFFLINE ? "" : ` ${photoOrigins(settings()).join(" ")}`;
  const developing = process.env.NODE_ENV === "development";
  return [
    "default-src 'none'",
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${developing ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${developing ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    // React renders `style` props as attributes, which cannot carry a nonce.
    "style-src-attr 'unsafe-inline'",
    `img-src 'self' data: blob:${tiles}${photos}`,
    `connect-src 'self'${tiles}`,
    "font-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
