const LOOPBACK = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

/** Keeps other sites from framing the server's pages or embedding its files. */
export const GUARD_HEADERS = {
  "content-security-policy": "frame-ancestors 'self'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** Why a request is refused, if it is. Any site that the maker visits can send requests to loopback. */
export function refusal({ headers }: Request): string | undefined {
  const host = headers.get("host") ?? "";
  if (!LOOPBACK.test(host)) return "This server answers only to localhost and 127.0.0.1.";
  const origin = headers.get("origin");
  const fromElsewhere = /^(cross|same)-site$/.test(headers.get("sec-fetch-site") ?? "");
  const followedLink = headers.get("sec-fetch-dest") === "document";
  if ((origin !== null && origin !== `http://${host}`) || (fromElsewhere && !followedLink)) {
    return "This server answers only to its own pages.";
  }
  return undefined;
}
