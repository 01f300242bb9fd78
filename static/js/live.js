// Keeps a thread up to date. It asks only while the tab shows, and never replaces what is being filled in.
"use strict";
(() => {
  const posts = document.getElementById("posts");
  if (!posts?.dataset.live) return;
  const pace = JSON.parse(posts.dataset.pace); // From pages/scene/pace.py, in milliseconds.
  const TIMEOUT_MS = 30_000;
  const hasThreadStart = "first" in posts.dataset;
  const hasThreadEnd = "last" in posts.dataset;
  // New versions of elements that are in use, by id. Each waits until its old one is free.
  const held = new Map();
  // Posts with new text that the page has not shown. While there are any, nothing is reported as read.
  const unshown = new Set();
  let timer = null;
  let asking = false;
  let askAgain = false; // There was a reason to ask while a poll was on its way.
  let wanted = null; // The post to bring into view after the next poll.
  let takenCursor = null; // News has arrived up to here.
  let unreportedCursor = null; // All of it has been shown up to here, and the site has not been told.
  let livelyUntil = Date.now() + pace.left;
  let namedWait = pace.lively;
  let newsAt = -Infinity;
  let reportedAt = -Infinity;
  let stoppedBy = null; // The status of a refusal that the reader has been told of.

  const isLively = () => hasThreadEnd && Date.now() < livelyUntil;

  function altered(field) {
    if (field.type === "checkbox" || field.type === "radio") return field.checked !== field.defaultChecked;
    if (field.options) {
      const preselected = [...field.options].findIndex((option) => option.defaultSelected);
      return field.selectedIndex !== Math.max(0, preselected);
    }
    return field.value !== field.defaultValue;
  }

  function inUse(element) {
    if (element.querySelector(".htmx-request, [data-in-use], .field-error")) return true;
    const focused = document.activeElement;
    if (element.contains(focused) && focused.matches("input, select, textarea")) return true;
    return [...element.querySelectorAll("input:not([type=hidden]), select, textarea")].some(altered);
  }

  // Adds a post that the page lacks, if it belongs on this page, and says whether it did.
  // One that is not new is an older post that the reader has only now been let see.
  function fitIn(fresh, isNew) {
    let next = null;
    if (!isNew) {
      if (!fresh.matches(".post")) return false;
      const time = (post) => Number(post.id.slice("post-".length)); // A post's id is its time.
      const shown = [...posts.querySelectorAll(":scope > .post")];
      next = shown.find((post) => time(post) > time(fresh)) ?? null;
      if (next === shown[0] && !hasThreadStart) return false;
    }
    if (!next && !hasThreadEnd) return false;
    posts.insertBefore(fresh, next);
    return true;
  }

  // A card that the reader can see whole stays so: one that they opened, and one that has only now been settled.
  function keepUnfolded(old, fresh) {
    const nameOf = (card) => card.querySelector(".roll-name")?.textContent;
    const before = [...old.querySelectorAll(".roll")];
    for (const card of fresh.querySelectorAll(".roll")) {
      const index = before.findIndex((earlier) => nameOf(earlier) === nameOf(card));
      if (index < 0) continue;
      const [earlier] = before.splice(index, 1);
      if (!card.matches("details")) continue;
      card.open = earlier.open ?? true;
      const ledgerWasShown = earlier.querySelector(".roll-ledger")?.open ?? !earlier.matches("details");
      card.querySelector(".roll-ledger")?.toggleAttribute("open", ledgerWasShown);
    }
  }

  function place(fresh, isNew) {
    const old = document.getElementById(fresh.id);
    if (old && inUse(old)) {
      held.set(fresh.id, fresh);
      return;
    }
    held.delete(fresh.id);
    if (old) {
      const focused = old.contains(document.activeElement);
      keepUnfolded(old, fresh);
      old.replaceWith(fresh);
      if (focused) fresh.focus({ preventScroll: true });
    } else {
      if (!fitIn(fresh, isNew)) return;
      posts.querySelector(".empty")?.remove();
      fresh.classList.add("arrived");
      document.getElementById("news").textContent = `New post by ${fresh.querySelector(".speaker").textContent}`;
    }
    unshown.delete(fresh.id);
    htmx.process(fresh);
    htmx.trigger(document, "redrawn");
  }

  // Someone who is writing keeps their place on the screen while the page grows above them.
  function steadily(change) {
    const anchor = document.activeElement.closest("form");
    const before = anchor?.getBoundingClientRect().top;
    change();
    if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - before);
  }

  function removeHelpFromClosedRolls(openRolls) {
    for (const form of posts.querySelectorAll(".roll-help:not(.htmx-request)")) {
      if (!openRolls.includes(form.dataset.roll)) form.remove();
    }
  }

  // Takes in a poll's answer, which is templates/scene/_news.html.
  function take(html) {
    const news = new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
    const { cursor, openRolls } = news.dataset;
    posts.dataset.cursor = cursor;
    // Once someone has begun to write, `seen` stays put, so that posting tells them what came in meanwhile.
    const seen = document.getElementById("seen");
    const writing = seen && kept.read(seen.form);
    if (seen && !writing.text.trim() && !writing.move.length) seen.value = cursor;
    // A new post may be this very draft, sent from another device.
    else if (seen && news.dataset.new) htmx.trigger(document, "new-posts");
    newsAt = performance.now();
    if (news.dataset.new || news.dataset.addedTo) livelyUntil = Date.now() + pace.lasts;
    const newIds = news.dataset.new.split(" ");
    const idsWithNewText = news.dataset.addedTo.split(" ");
    for (const fresh of [...news.children]) {
      if (idsWithNewText.includes(fresh.id)) unshown.add(fresh.id);
      place(fresh, newIds.includes(fresh.id));
    }
    if (openRolls !== undefined) removeHelpFromClosedRolls(openRolls.split(" "));
    if (posts.dataset.read && hasThreadEnd) takenCursor = cursor;
  }

  // A refusal is said once, and taken back when a poll works again. A passing fault is not mentioned.
  function sayIfStopped(status) {
    if (status === 200 || status === 204) {
      if (stoppedBy) site.trouble(null);
      stoppedBy = null;
      return;
    }
    if (status === stoppedBy || ![401, 404, 409].includes(status)) return;
    if (status === 409) {
      site.say("This page was opened as someone else, so it is not being kept up to date. Reload it.");
    } else {
      site.trouble(status);
    }
    stoppedBy = status;
  }

  // No mail goes out for what has been shown. While posts keep coming, once a minute is often enough to say so.
  function report() {
    if (!unreportedCursor) return;
    const receipt = new URLSearchParams({ cursor: unreportedCursor, seat: posts.dataset.seat });
    site.post(posts.dataset.read, receipt, { keepalive: true });
    unreportedCursor = null;
    reportedAt = performance.now();
  }

  // A site that is slow or failing is not hurried, and one that is near its limit names a longer wait.
  function waitAfter(status, tookMs) {
    if (!isLively() || ![200, 204].includes(status)) return Math.max(pace.quiet, namedWait);
    return Math.max(namedWait - tookMs, tookMs);
  }

  async function ask() {
    clearTimeout(timer);
    if (asking) {
      askAgain = true;
      return;
    }
    if (document.hidden) return report();
    asking = true;
    askAgain = false;
    let status = 0;
    const askedAt = performance.now();
    try {
      let url = `${posts.dataset.live}?cursor=${posts.dataset.cursor}&seat=${posts.dataset.seat}`;
      const speaker = document.querySelector("#glance [data-persona]")?.dataset.persona;
      if (speaker) url += `&as=${speaker}`;
      const reply = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const html = await reply.text();
      status = reply.status;
      namedWait = Number(reply.headers.get("Live-Wait")) || pace.lively;
      if (status === 204) posts.dataset.cursor = reply.headers.get("Live-Cursor");
      if (reply.headers.has("Live-Sheet")) htmx.trigger(document, "sheet-changed");
      steadily(() => {
        if (status === 200) take(html);
        for (const fresh of [...held.values()]) place(fresh, false);
      });
    } catch (error) {
      // With no status the network failed, and the next poll will try again. Anything else is a fault here.
      if (status) throw error;
    } finally {
      asking = false;
      sayIfStopped(status);
      if (status !== 404) timer = setTimeout(ask, askAgain ? 0 : waitAfter(status, performance.now() - askedAt));
    }
    if (takenCursor && !unshown.size) {
      unreportedCursor = takenCursor;
      takenCursor = null;
    }
    const hasSettled = status === 204 && performance.now() - newsAt >= pace.quiet - pace.lively;
    if (hasSettled || document.hidden || performance.now() - reportedAt >= pace.receipt) report();
    if (wanted && !askAgain) showWanted();
  }

  function bringIntoView(post) {
    post.focus({ preventScroll: true });
    (post.querySelector(".prompt:not(.theirs)") || post).scrollIntoView({ block: "nearest" });
  }

  function showWanted() {
    const post = document.getElementById(`post-${wanted.post}`);
    if (post) bringIntoView(post);
    else if (wanted.href) location.assign(wanted.href);
    wanted = null;
  }

  document.addEventListener("visibilitychange", ask);
  // The site sends "played" after the reader's own post or answer, perhaps with a post to show and words to say.
  document.addEventListener("played", async ({ detail }) => {
    wanted = detail.post ? detail : null;
    await ask();
    if (detail.say) site.say(detail.say);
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
  // cards.css prints folded rolls whole, but only in browsers that know ::details-content.
  addEventListener("beforeprint", () => {
    const shut = posts.querySelectorAll("details:is(.roll, .roll-ledger):not([open])");
    const show = (open) => shut.forEach((fold) => fold.toggleAttribute("open", open));
    show(true);
    addEventListener("afterprint", () => show(false), { once: true });
  });
  // An edit or a carried-on text is kept only in this browser, whose storage may be off.
  addEventListener("beforeunload", (event) => {
    if ([...posts.querySelectorAll("form.tool textarea")].some(altered)) event.preventDefault();
  });
  timer = setTimeout(ask, isLively() ? pace.lively : pace.quiet);
})();
