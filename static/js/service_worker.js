// Shows pushes, and keeps the last scenes for when there is no signal. It never sends or repeats a form.
// All that it keeps is in one cache, which is named for the person who is signed in.
"use strict";
const OFFLINE_PAGE = "/offline/";
const STILL_OPEN = "/offline/threads/";
const COPIES = "/copies/";
const MOST_COPIES = 10;
const CHECK_EVERY_MS = 5 * 60 * 1000;
const PAGE_LASTS_MS = 24 * 3600 * 1000;
// On a signal too weak to bring a scene in this time, its copy is shown.
const PATIENCE_MS = 10_000;
const nameOf = (reader) => `reader-${reader}`;
// The tabs that show the offline page. Only their styles and pictures come from the cache.
const offlineTabs = new Set();

// One change at a time, so that a copy which is being stored can't outlast a sign-out.
let changes = Promise.resolve();
function inTurn(event, change) {
  // A change that fails, as with no signal or a full disk, is made at a later visit.
  changes = changes.then(change).catch(() => {});
  event.waitUntil(changes);
}

async function readersCache() {
  const [name] = await caches.keys();
  return name && caches.open(name);
}

async function copiesIn(cache) {
  const keys = (await cache.keys()).filter((key) => new URL(key.url).pathname.startsWith(COPIES));
  const copies = await Promise.all(keys.map(async (key) => (await cache.match(key)).json()));
  return copies.sort((one, other) => other.at - one.at);
}

async function forgetAllBut(reader) {
  const others = (await caches.keys()).filter((name) => name !== nameOf(reader));
  if (!others.length) return;
  await Promise.all(others.map((name) => caches.delete(name)));
  navigator.clearAppBadge?.().catch(() => {});
  // In an iPhone's browser, as against on its home screen, there are no pushes.
  if (!registration.pushManager) return;
  for (const notification of await registration.getNotifications()) notification.close();
  await (await registration.pushManager.getSubscription())?.unsubscribe();
}

// Notes are small facts that must outlive the worker, which the browser stops whenever it is idle.
const readNote = async (cache, name) => (await (await cache.match(`/notes/${name}`))?.json()) ?? { at: 0, files: [] };
const writeNote = (cache, name, note) => cache.put(`/notes/${name}`, asJson({ ...note, at: Date.now() }));
const asJson = (value) => new Response(JSON.stringify(value));

async function keepOfflinePage(cache, reader) {
  if (Date.now() - (await readNote(cache, "page")).at < PAGE_LASTS_MS) return;
  const reply = await fetchSoon(OFFLINE_PAGE);
  const html = await reply.clone().text();
  if (!html.includes(`data-reader="${reader}"`)) return;
  const files = [...html.matchAll(/(?:href|src)="(\/static\/[^"]+)"/g)].map(([, path]) => location.origin + path);
  await cache.addAll([...new Set(files)]);
  await cache.put(OFFLINE_PAGE, reply);
  await writeNote(cache, "page", { files });
}

function fetchSoon(url) {
  return fetch(url, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
}

async function keepCopy(cache, copy) {
  const earlier = await (await cache.match(COPIES + copy.thread))?.json();
  // A look at earlier posts does not displace the end of the scene, where one writes.
  if (earlier?.isEnd && !copy.isEnd) return;
  await cache.put(COPIES + copy.thread, asJson({ ...copy, at: Date.now() }));
  await dropCopies(cache, (_, place) => place >= MOST_COPIES);
  const keepFile = async (url) => (await cache.match(url, { ignoreVary: true })) ?? cache.add(url);
  await Promise.allSettled(copy.files.map(keepFile));
}

// Their pictures and styles go too, unless something else needs them.
async function dropCopies(cache, shouldGo) {
  const wanted = new Set((await readNote(cache, "page")).files);
  for (const [place, copy] of (await copiesIn(cache)).entries()) {
    if (shouldGo(copy, place)) await cache.delete(COPIES + copy.thread);
    else copy.files.forEach((url) => wanted.add(url));
  }
  for (const key of await cache.keys()) {
    const isFile = !/^\/(copies|notes|offline)\//.test(new URL(key.url).pathname);
    if (isFile && !wanted.has(key.url)) await cache.delete(key);
  }
}

// Asks the site which of the scenes can still be opened, and by whom.
async function checkCopies(cache) {
  const copies = await copiesIn(cache);
  if (!copies.length || Date.now() - (await readNote(cache, "check")).at < CHECK_EVERY_MS) return;
  const reply = await fetchSoon(`${STILL_OPEN}?${copies.map((copy) => `thread=${copy.thread}`).join("&")}`);
  // That leads to the page for signing in.
  if (reply.type === "opaqueredirect") return forgetAllBut("");
  const { reader, threads } = await reply.json();
  await dropCopies(cache, (copy) => !threads.includes(copy.thread));
  await writeNote(cache, "check", {});
  await forgetAllBut(reader);
}

// From app.js. Only a page that has just come from the site, and says `arrived`, is believed about who is signed in.
async function hear({ reader, arrived, copy }) {
  if (arrived) await forgetAllBut(reader);
  if (!reader || !(arrived || (await caches.has(nameOf(reader))))) return;
  const cache = await caches.open(nameOf(reader));
  if (copy) return keepCopy(cache, copy);
  await keepOfflinePage(cache, reader);
  await checkCopies(cache);
}

async function openPage(event) {
  const { pathname } = new URL(event.request.url);
  const fromSite = Promise.resolve(event.preloadResponse).then((reply) => reply ?? fetch(event.request));
  let timer;
  const patienceLost = new Promise((resolve) => {
    timer = setTimeout(async () => {
      const cache = await readersCache();
      if (cache && (await copiesIn(cache)).some((copy) => copy.path === pathname)) resolve(null);
    }, PATIENCE_MS);
  });
  const reply = await Promise.race([fromSite.catch(() => null), patienceLost]);
  clearTimeout(timer);
  if (reply?.status === 404 && /^\/c\/\d+\/(t\/\d+\/)?$/.test(pathname)) {
    inTurn(event, async () => dropCopies(await readersCache(), (copy) => copy.path.startsWith(pathname)));
  }
  if (reply) return reply;
  offlineTabs.add(event.resultingClientId);
  return (await caches.match(OFFLINE_PAGE, { ignoreVary: true })) ?? fromSite;
}

async function showPush({ reader, title, body, path, tag, count }) {
  await changes;
  // It was on its way when its reader signed out. A browser insists that every push shows something.
  if (!(await caches.has(nameOf(reader)))) {
    await registration.showNotification("Postapoc", { body: "Notifications are now off here.", data: { path: "/" } });
    return (await registration.pushManager.getSubscription())?.unsubscribe();
  }
  const pictures = { icon: "/static/img/app-192.png", badge: "/static/img/app-badge.png" };
  await registration.showNotification(title, { body, tag, renotify: true, data: { path }, ...pictures });
  await navigator.setAppBadge?.(count).catch(() => {});
}

// A tab that is already in the campaign is used, and what was being written in it is kept by kept.js.
async function openPushed(path) {
  const campaign = location.origin + path.match(/^\/(c\/\d+\/)?/)[0];
  const tabs = await clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.startsWith(`${campaign}t/`) || url === campaign);
  if (!tab) return clients.openWindow(path);
  await Promise.allSettled([tab.focus(), tab.navigate(path)]);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => {
  // With preloading, a page is asked for while the worker is still waking.
  event.waitUntil(Promise.all([registration.navigationPreload?.enable(), clients.claim()]));
});
addEventListener("message", (event) => inTurn(event, () => hear(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(event));
  else if (offlineTabs.has(event.clientId)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
addEventListener("push", (event) => event.waitUntil(showPush(event.data.json())));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPushed(event.notification.data.path));
});
