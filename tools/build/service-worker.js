// The service worker of a built game. The build puts `const RELEASE = { named, hashed }` in front of it.
// `hashed` lists the files that are named by their contents: one cache serves every release, and a new one fetches only
// what changed. `named` holds the text of the page and of any other file whose name stays from release to release.

const { scope } = self.registration;
const CACHE = `inkgate ${scope}`;
const hashed = new Set(RELEASE.hashed.map((file) => scope + file));
const named = new Map(Object.entries(RELEASE.named).map(([file, text]) => [scope + file, text]));
/** How long the network has to deliver the page before the stored one is shown, in milliseconds. */
const PATIENCE = 3000;
const AT_ONCE = 4;

/** The page is stored last, so that the stored page always has all of its files. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...hashed].filter((url) => !stored.has(url));
  const work = async () => {
    while (missing.length > 0) await cache.add(missing.shift());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  for (const [url, text] of named) {
    const type = url.endsWith(".html") ? "text/html;charset=utf-8" : "application/json";
    await cache.put(url, new Response(text, { headers: { "content-type": type } }));
  }
}

/** It runs once no page of an earlier release is open, as such a page may still ask for its files. */
async function dropOldFiles() {
  if (self.registration.installing) return;
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter(({ url }) => !named.has(url) && !hashed.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

async function newest(url, name) {
  const stored = await caches.match(name, { cacheName: CACHE });
  const asked = fetch(url, { cache: "no-cache", redirect: "manual" }).catch(() => Response.error());
  const fresh = await Promise.race([asked, new Promise((late) => stored && setTimeout(late, PATIENCE, stored))]);
  return fresh.ok || fresh.type === "opaqueredirect" ? fresh : (stored ?? fresh);
}

/** Browsers ask for streamed sound in ranges, and Safari takes no other answer. */
async function storedFile(request) {
  const stored = await caches.match(request.url, { cacheName: CACHE, ignoreVary: true });
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get("range"));
  if (!stored || !range) return stored ?? fetch(request);
  const whole = await stored.blob();
  const start = Number(range[1]);
  const part = whole.slice(start, range[2] ? Number(range[2]) + 1 : undefined, whole.type);
  const headers = { "content-range": `bytes ${start}-${start + part.size - 1}/${whole.size}` };
  return new Response(part, { status: 206, headers });
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(Promise.all([self.clients.claim(), dropOldFiles()])));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address === scope ? `${scope}index.html` : address;
  event.respondWith(named.has(name) ? newest(request.url, name) : storedFile(request));
});
