// Keeps a thread up to date. It asks only while the tab shows, and never replaces what is being filled in.
"use strict";
(() => {
  const posts = document.getElementById("posts");
  if (!posts?.dataset.live) return;
  const EVERY_MS = 10_000;
  const RECEIPT_MS = 60_000;
  const held = new Map();
  let timer, asking, again, wanted, unreported;
  let reportedAt = -Infinity;

  const altered = (field) => {
    if (field.type === "checkbox" || field.type === "radio") return field.checked !== field.defaultChecked;
    if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
    return field.value !== field.defaultValue;
  };

  const inUse = (element) =>
    element.querySelector(".htmx-request, [data-in-use], .field-error") ||
    (element.contains(document.activeElement) && document.activeElement.matches("input, select, textarea")) ||
    [...element.querySelectorAll("input:not([type=hidden]), select, textarea")].some(altered);

  function place(fresh, isNew) {
    const old = document.getElementById(fresh.id);
    if (old && inUse(old)) return held.set(fresh.id, fresh);
    held.delete(fresh.id);
    if (old) {
      const focused = old.contains(document.activeElement);
      old.replaceWith(fresh);
      if (focused) fresh.focus({ preventScroll: true });
    } else if (isNew && "last" in posts.dataset) {
      posts.querySelector(".empty")?.remove();
      fresh.classList.add("arrived");
      posts.append(fresh);
      document.getElementById("news").textContent = `New post by ${fresh.querySelector(".speaker").textContent}`;
    } else {
      return;
    }
    htmx.process(fresh);
  }

  // Someone who is writing keeps their place on the screen while the page grows above them.
  function steadily(change) {
    const anchor = document.activeElement.closest("form");
    const before = anchor?.getBoundingClientRect().top;
    change();
    if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - before);
  }

  function take(html) {
    const news = new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
    posts.dataset.cursor = news.dataset.cursor;
    const seen = document.getElementById("seen");
    if (seen && !seen.form.elements.text.value.trim()) seen.value = news.dataset.cursor;
    for (const fresh of [...news.children]) place(fresh, news.dataset.new.split(" ").includes(fresh.id));
    if (posts.dataset.read && "last" in posts.dataset) unreported = news.dataset.cursor;
    if (performance.now() - reportedAt >= RECEIPT_MS) report();
  }

  // No mail goes out for what has been shown. While posts keep coming, once a minute is often enough to say so.
  function report() {
    if (!unreported) return;
    site.post(posts.dataset.read, new URLSearchParams({ cursor: unreported }), { keepalive: true });
    unreported = null;
    reportedAt = performance.now();
  }

  async function ask() {
    clearTimeout(timer);
    if (asking) return void (again = true);
    if (document.hidden) return report();
    asking = true;
    again = false;
    let status = 0;
    try {
      const url = `${posts.dataset.live}?cursor=${posts.dataset.cursor}`;
      const reply = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(30_000) });
      const html = await reply.text();
      status = reply.status;
      if (status === 204) posts.dataset.cursor = reply.headers.get("Live-Cursor");
      steadily(() => {
        if (status === 200) take(html);
        for (const fresh of [...held.values()]) place(fresh);
      });
    } catch (error) {
      if (status) throw error;
    } finally {
      asking = false;
      if (status === 401 || status === 404) site.trouble(status);
      if (status !== 404) timer = setTimeout(ask, again ? 0 : EVERY_MS);
    }
    if (status === 204 || document.hidden) report();
    if (wanted && !again) show();
  }

  function bringIntoView(post) {
    post.focus({ preventScroll: true });
    (post.querySelector(".prompt:not(.theirs)") || post).scrollIntoView({ block: "nearest" });
  }

  function show() {
    const post = document.getElementById(`post-${wanted.post}`);
    if (post) bringIntoView(post);
    else if (wanted.href) location.assign(wanted.href);
    wanted = null;
  }

  document.addEventListener("visibilitychange", ask);
  document.addEventListener("played", ({ detail }) => {
    wanted = detail.post ? detail : null;
    ask().then(() => detail.say && site.say(detail.say));
  });
  // A post's tools open one below another, so that opening one never wipes what was typed in the last.
  document.addEventListener("htmx:beforeRequest", (event) => {
    const link = event.target.closest("a");
    const open = link && posts.querySelector(`form.tool[action="${link.pathname}"]`);
    if (!open) return;
    event.preventDefault();
    open.querySelector("textarea, button").focus();
  });
  document.addEventListener("click", ({ target }) => {
    const tool = target.closest("[data-close]")?.closest("[data-in-use]");
    if (!tool) return;
    tool.closest("article").focus({ preventScroll: true });
    tool.remove();
    ask();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-jump]");
    const post = link && document.getElementById(link.hash.slice(1));
    if (!post) return;
    event.preventDefault();
    bringIntoView(post);
  });
  addEventListener("beforeunload", report);
  addEventListener("pagehide", report);
  // An edit or a carried-on text has no draft behind it.
  addEventListener("beforeunload", (event) => {
    if ([...posts.querySelectorAll("form.tool textarea")].some(altered)) event.preventDefault();
  });
  timer = setTimeout(ask, EVERY_MS);
})();
