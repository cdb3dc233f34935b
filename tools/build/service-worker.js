// The service worker of a built game. The build puts `const RELEASE = { id, named, hashed }` in front of it.
// `hashed` lists the files that are named by their contents: one cache serves every release, and a new one fetches only
// what changed. `named` holds the text of the page and of any other file whose name stays from release to release.

const { scope } = self.registration;
const PREFIX = "inkgate ";
const CACHE = PREFIX + scope;
/** Under this name a cache holds the id of its game. */
const GAME = "?game";
const hashed = new Set(RELEASE.hashed.map((file) => scope + file));
const named = new Map(Object.entries(RELEASE.named).map(([file, text]) => [scope + file, text]));
/** How long the network has to deliver the page before the stored one is shown, in milliseconds. */
const PATIENCE = 3000;
const AT_ONCE = 4;

const storedAt = (home, file) => caches.match(home + file, { cacheName: PREFIX + home, ignoreVary: true });
const titleIn = (page) => /<title>.*<\/title>/.exec(page)?.[0];

/** Where else this game is stored. itch.io, for one, gives each upload a new path. A cache with no id goes by its title. */
async function earlierScopes() {
  const found = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX) || name === CACHE) continue;
    const home = name.slice(PREFIX.length);
    const id = await (await storedAt(home, GAME))?.text();
    const page = id === undefined ? await (await storedAt(home, "index.html"))?.text() : undefined;
    if (page ? titleIn(page) === titleIn(RELEASE.named["index.html"]) : id === RELEASE.id) found.push(home);
  }
  return found;
}

/** The page is stored last, so that the stored page always has all of its files. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  await cache.put(scope + GAME, new Response(RELEASE.id));
  const earlier = await earlierScopes();
  const store = async (url) => {
    const copies = await Promise.all(earlier.map((home) => storedAt(home, url.slice(scope.length))));
    const copy = copies.find(Boolean);
    // A copy of the response itself would keep its old address, from which a script resolves its imports.
    await (copy ? cache.put(url, new Response(await copy.blob(), { headers: copy.headers })) : cache.add(url));
  };
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...hashed].filter((url) => !stored.has(url));
  const work = async () => {
    while (missing.length > 0) await store(missing.shift());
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
  const old = (await cache.keys()).filter(({ url }) => !named.has(url) && !hashed.has(url) && url !== scope + GAME);
  await Promise.all(old.map((request) => cache.delete(request)));
  const cleared = await earlierScopes();
  await Promise.all(cleared.map((home) => caches.delete(PREFIX + home)));
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) page.postMessage({ cleared });
}

async function newest(event, name) {
  const { url } = event.request;
  const stored = await caches.match(name, { cacheName: CACHE });
  // The browser, or the same game at another path, has cleared this release.
  if (!stored) event.waitUntil(storeRelease().catch(() => {}));
  const asked = fetch(url, { cache: "no-cache", redirect: "manual" }).catch(() => Response.error());
  const fresh = await Promise.race([asked, new Promise((late) => stored && setTimeout(late, PATIENCE, stored))]);
  return fresh.ok || fresh.type === "opaqueredirect" ? fresh : (stored ?? fresh);
}

/** Browsers ask for streamed sound in ranges, and Safari takes no other answer. So does the game, for joined files. */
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
  event.respondWith(named.has(name) ? newest(event, name) : storedFile(request));
});
