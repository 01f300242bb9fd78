// Shows how much is in the inbox: in every [data-inbox-count], in the tab's title and on the app's badge.
// The last count is remembered, so that a new page shows it at once, and other tabs follow without asking.
"use strict";
(() => {
  const { reader } = document.body.dataset;
  const url = document.querySelector("[data-inbox-url]")?.dataset.inboxUrl;
  if (!reader || !url) return;
  const KEY = `inbox-count:${reader}`;
  const EVERY_MS = 60_000;
  // The worker takes a few seconds to note what a post means for its readers.
  const AFTER_NEWS_MS = 5000;
  const AFTER_OWN_DOING_MS = 300;
  const MOST_SHOWN = 99;
  const title = document.title;
  let timer = null;
  let dueAt = Infinity;

  function show(count) {
    const words = count > MOST_SHOWN ? `${MOST_SHOWN}+` : String(count);
    for (const element of document.querySelectorAll("[data-inbox-count]")) {
      element.textContent = count ? words : "";
    }
    document.title = count ? `(${words}) ${title}` : title;
    // A browser refuses this where the site is not installed.
    navigator.setAppBadge?.(count).catch(() => {});
  }

  function remembered() {
    try {
      return Number(localStorage.getItem(KEY)) || 0;
    } catch {
      return 0; // The browser's storage is off.
    }
  }

  function take(count) {
    show(count);
    try {
      localStorage.setItem(KEY, count);
    } catch {
      // The next page asks for itself.
    }
  }

  // A later wish never puts off an earlier one, so a run of news makes one request.
  function askIn(delay) {
    if (performance.now() + delay >= dueAt) return;
    clearTimeout(timer);
    dueAt = performance.now() + delay;
    timer = setTimeout(ask, delay);
  }

  async function ask() {
    dueAt = Infinity;
    const reply = await site.get(url);
    if (reply.status === 401) return show(0);
    // A hidden tab's title is what calls its reader back, so it goes on asking, but seldom.
    askIn(document.hidden ? 5 * EVERY_MS : EVERY_MS);
    if (reply.ok) take((await reply.json()).count);
  }

  const drawnWith = document.querySelector("[data-inbox-now]")?.dataset.inboxNow;
  if (drawnWith) {
    take(Number(drawnWith));
    askIn(EVERY_MS);
  } else {
    show(remembered());
    addEventListener("load", () => askIn(0));
  }
  addEventListener("storage", ({ key }) => key === KEY && show(remembered()));
  addEventListener("pageshow", ({ persisted }) => persisted && askIn(0));
  document.addEventListener("visibilitychange", () => document.hidden || askIn(0));
  document.addEventListener("played", () => askIn(AFTER_OWN_DOING_MS));
  // Only what is owed is counted on the open thread, since the rest is being read as it comes.
  document.addEventListener("redrawn", () => {
    if (document.querySelector("#turn :is(.prompt, [data-jump])") && !remembered()) askIn(AFTER_NEWS_MS);
  });
})();
