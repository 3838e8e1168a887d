export const threadHref = (id: string) => `/t/${encodeURIComponent(id)}`;

export const threadIdIn = (pathname: string) =>
  pathname.startsWith("/t/") ? decodeURIComponent(pathname.slice("/t/".length)) : undefined;
