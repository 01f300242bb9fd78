// Keeps a thread up to date. It asks only while the tab shows, and never replaces what is being filled in.
"use strict";
(() => {
  const posts = document.getElementById("posts");
  if (!posts?.dataset.live) return;
  const EVERY_MS = 10_000;
  const RECEIPT_MS = 60_000;
  const held = new Map();
  // Posts with new text that the page has not shown. While there are any, nothing is reported as read.
  const unshown = new Set();
  let timer, asking, again, wanted, taken, unreported, stopped;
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

  // An older post that the reader has only now been let see goes where it belongs, if that is on this page.
  function fitIn(fresh) {
    const time = (post) => Number(post.id.slice("post-".length));
    const shown = [...posts.querySelectorAll(":scope > .post")];
    const next = shown.find((post) => time(post) > time(fresh));
    if (next ? next === shown[0] && !("first" in posts.dataset) : !("last" in posts.dataset)) return false;
    posts.insertBefore(fresh, next ?? null);
    return true;
  }

  function place(fresh, isNew) {
    const old = document.getElementById(fresh.id);
    if (old && inUse(old)) return held.set(fresh.id, fresh);
    held.delete(fresh.id);
    if (old) {
      const focused = old.contains(document.activeElement);
      old.replaceWith(fresh);
      if (focused) fresh.focus({ preventScroll: true });
    } else if (isNew ? "last" in posts.dataset && posts.appendChild(fresh) : fresh.matches(".post") && fitIn(fresh)) {
      posts.querySelector(".empty")?.remove();
      fresh.classList.add("arrived");
      document.getElementById("news").textContent = `New post by ${fresh.querySelector(".speaker").textContent}`;
    } else {
      return;
    }
    unshown.delete(fresh.id);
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
    for (const fresh of [...news.children]) {
      if (news.dataset.addedTo.split(" ").includes(fresh.id)) unshown.add(fresh.id);
      place(fresh, news.dataset.new.split(" ").includes(fresh.id));
    }
    const open = news.dataset.openRolls?.split(" ");
    for (const form of open ? posts.querySelectorAll(".roll-help:not(.htmx-request)") : []) {
      if (!open.includes(form.dataset.roll)) form.remove();
    }
    if (posts.dataset.read && "last" in posts.dataset) taken = news.dataset.cursor;
  }

  // It is said once, and taken back when the tab is its reader's again.
  function sayIfStopped(status) {
    if (status === stopped || ![200, 204, 401, 404, 409].includes(status)) return;
    if (status === 409) site.say("This page was opened as someone else, so it is not being kept up to date. Reload it.");
    else if (status > 400) site.trouble(status);
    else if (stopped) site.trouble(null);
    stopped = status > 400 && status;
  }

  // No mail goes out for what has been shown. While posts keep coming, once a minute is often enough to say so.
  function report() {
    if (!unreported) return;
    site.post(posts.dataset.read, new URLSearchParams({ cursor: unreported, seat: posts.dataset.seat }), { keepalive: true });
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
      const url = `${posts.dataset.live}?cursor=${posts.dataset.cursor}&seat=${posts.dataset.seat}`;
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
      sayIfStopped(status);
      if (status !== 404) timer = setTimeout(ask, again ? 0 : EVERY_MS);
    }
    if (taken && !unshown.size) [unreported, taken] = [taken, null];
    if (status === 204 || document.hidden || performance.now() - reportedAt >= RECEIPT_MS) report();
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
