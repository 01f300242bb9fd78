// Fills templates/app/offline.html from the copies that the service worker keeps. It sends nothing.
"use strict";
(async () => {
  const element = (id) => document.getElementById(id);
  // This runs before kept.js, which takes the cookie away.
  const hasLeft = site.hasChangedHands() || /(^|; )signed_out=/.test(document.cookie);

  async function readCopies() {
    // The signal went before any page could tell the service worker.
    if (hasLeft) {
      await caches.delete(`reader-${document.body.dataset.reader}`);
      return [];
    }
    const cache = await caches.open(`reader-${document.body.dataset.reader}`);
    const keys = (await cache.keys()).filter((key) => new URL(key.url).pathname.startsWith("/copies/"));
    const copies = await Promise.all(keys.map(async (key) => (await cache.match(key)).json()));
    return copies.sort((one, other) => other.at - one.at);
  }

  // The address may be the thread's, one below it, or the link to one of its posts.
  function isAskedFor(copy) {
    const post = location.pathname.match(/\/p\/(\d+)\/$/)?.[1];
    return post ? copy.html.includes(`id="post-${post}"`) : location.pathname.startsWith(copy.path);
  }

  async function showScene(copy) {
    Object.assign(document.documentElement.dataset, copy.look);
    const styles = copy.styles.map((href) => site.make("link", { rel: "stylesheet", href }));
    const arrivals = styles.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
    document.head.append(...styles);
    await Promise.all(arrivals);
    const keptAt = new Date(copy.at).toLocaleString("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
    document.title = `${copy.title} · ${document.title}`;
    document.querySelector("h1").textContent = copy.title;
    element("kept-at").textContent = `${copy.campaign} · kept ${keptAt}`;
    element("posts").innerHTML = copy.html;
    if (copy.draft) showComposer(copy);
    element("posts").lastElementChild?.scrollIntoView();
  }

  // kept.js keeps what is typed here under the name of the scene's own composer, which takes it up when next opened.
  function showComposer({ path, draft }) {
    const form = element("composer");
    form.append(...draft.fields.map(([name, value]) => site.make("input", { type: "hidden", name, value })));
    form.elements.text.value = draft.text;
    form.querySelector("a").href = `${path}post/`;
    form.dataset.keep = draft.keep;
    form.hidden = false;
    document.dispatchEvent(new Event("redrawn"));
  }

  function list(copies) {
    for (const { path, title, campaign } of copies) {
      const link = site.make("a", { href: path, dir: "auto" }, title);
      const where = site.make("bdi", { className: "muted" }, campaign);
      element("copies").querySelector("ul").append(site.make("li", { className: "spread" }, link, where));
      element("copies").hidden = false;
    }
  }

  element("again").onclick = () => location.reload();
  addEventListener("online", () => (element("signal").textContent = element("signal").dataset.back));
  const copies = await readCopies();
  const asked = copies.find(isAskedFor);
  element("no-copies").hidden = copies.length > 0;
  list(copies.filter((copy) => copy !== asked));
  if (asked) await showScene(asked);
})();
