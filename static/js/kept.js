// Keeps the text of a `form[data-keep]` in this browser until the site has taken it. Signing out erases it.
"use strict";
const kept = (() => {
  // These say what the text was written against, so that sending it again neither repeats nor overwrites anything.
  const BOOKKEEPING = ["token", "key", "seen", "since", "base"];
  const GIVE_UP_MS = 45_000;
  const thisPage = Math.random();
  const { reader, signOut } = document.body.dataset;
  const prefix = (address) => `draft ${reader} ${address}`;

  // Storage may be switched off or full, and then the site's copy has to do.
  function inStorage(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }
  const keysFrom = (start) => inStorage(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [];

  // What the writer has put in the form: its text and, in a composer, its character and move.
  function read(form) {
    const fields = new FormData(form);
    const move = [...fields].filter(([name, value]) => name.startsWith("m-") && value && fields.get("m-do"));
    return { text: form.elements.text.value, persona: fields.get("persona"), move };
  }

  // Each page has an entry of its own, so that two tabs can't overwrite each other's text.
  const keyOf = (address) => `${prefix(address)} ${thisPage}`;
  const put = (address, entry) => inStorage(() => localStorage.setItem(keyOf(address), JSON.stringify(entry)));
  const drop = (address) => inStorage(() => localStorage.removeItem(keyOf(address)));
  const forget = (form) => drop(form.dataset.keep);

  function keep(form) {
    const fields = [...new FormData(form)].filter(([name]) => BOOKKEEPING.includes(name));
    put(form.dataset.keep, { ...read(form), fields });
  }

  // Takes out all that was kept for the address, as one entry.
  function take(address) {
    let all = null;
    for (const key of keysFrom(prefix(address))) {
      // An entry whose key names no page is bare text.
      const isBare = key === prefix(address);
      if (!isBare && !key.startsWith(`${prefix(address)} `)) continue;
      const stored = localStorage.getItem(key);
      localStorage.removeItem(key);
      if (stored === null) continue;
      const entry = isBare ? { text: stored, fields: [["base", ""]] } : JSON.parse(stored);
      if (!all || entry.text.includes(all.text)) all = entry;
      else if (!all.text.includes(entry.text)) all.text += `\n\n${entry.text}`;
    }
    return all;
  }

  const addresses = () => keysFrom(prefix("")).map((key) => key.slice(prefix("").length).split(" ")[0]);

  // A form that loads a new page may never arrive, so it is that page which drops the text.
  function dropOnArrival(addresses) {
    const sent = { from: location.href.split("#")[0], keys: addresses.map(keyOf) };
    if (addresses.length) inStorage(() => sessionStorage.setItem("text-sent", JSON.stringify(sent)));
  }

  function dropWhatArrived() {
    const sent = JSON.parse(sessionStorage.getItem("text-sent"));
    sessionStorage.removeItem("text-sent");
    const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    const failed = !reader || document.querySelector(".error-page");
    if (!sent || cameBack || failed || document.referrer !== sent.from) return;
    for (const key of sent.keys) localStorage.removeItem(key);
  }
  inStorage(dropWhatArrived);

  // Text may have reached the site although its answer was lost. `data-was-sent` answers 204 if it did.
  async function discardIfSent(form) {
    const { text } = read(form);
    const reply = await site.post(form.dataset.wasSent, new FormData(form));
    if (reply.status !== 204 || read(form).text !== text) return;
    form.reset();
    forget(form);
    form.querySelector("[data-close]")?.click();
  }

  // On a slow phone a box can be typed in before the scripts have come. This joins that to the text that was kept.
  function withEarlyTyping(text, { value, defaultValue }) {
    if (value === defaultValue || text.includes(value)) return text;
    if (value.includes(text)) return value;
    const typed = value.startsWith(defaultValue) ? value.slice(defaultValue.length) : value;
    return `${text.trimEnd()}\n\n${typed.trimStart()}`;
  }

  function restore(form) {
    const area = form.elements.text;
    const entry = take(form.dataset.keep);
    const countAsTyped = () => form.dispatchEvent(new Event("input", { bubbles: true }));
    // A refused form comes back with the latest text in it.
    if (form.querySelector("[role=alert]")) return countAsTyped();
    if (!entry) return area.value !== area.defaultValue && countAsTyped();
    entry.text = withEarlyTyping(entry.text, area);
    for (const [name, value] of entry.fields) {
      if (form.elements[name]) form.elements[name].value = value;
    }
    area.value = entry.text;
    site.reveal(area);
    form.dispatchEvent(new CustomEvent("restored", { bubbles: true, detail: entry }));
    keep(form);
    if (form.dataset.wasSent) discardIfSent(form);
  }

  const restored = new WeakSet();
  function restoreAll() {
    for (const form of document.querySelectorAll("form[data-keep]")) {
      if (restored.has(form)) continue;
      restored.add(form);
      restore(form);
    }
  }

  // A post that was written with no signal may find its thread closed, or no longer open to its writer.
  function showStranded() {
    const thread = location.pathname.match(/^\/c\/\d+\/t\/\d+\//)?.[0];
    const place = document.querySelector("#posts[data-copy] ~ #end, .error-page");
    if (!thread || !place || document.getElementById("composer")) return;
    const address = `${thread}draft/`;
    const entry = take(address);
    if (!entry?.text.trim()) return;
    put(address, entry);
    const discard = site.make("button", { className: "small" }, "Discard it");
    discard.dataset.confirm = "Discard this text? It can’t be brought back.";
    const notice = site.make(
      "div",
      { id: "stranded", className: "notice warn stack tight", role: "status" },
      site.make("p", {}, site.make("b", {}, "You can’t post here now. What you wrote is kept in this browser, to copy:")),
      site.make("p", { className: "lines", dir: "auto" }, entry.text),
      site.make("p", {}, discard),
    );
    discard.onclick = () => {
      drop(address);
      notice.remove();
    };
    place.after(notice);
    if (location.hash === "#composer") notice.scrollIntoView();
  }

  document.addEventListener("htmx:load", restoreAll);
  document.addEventListener("redrawn", restoreAll);
  addEventListener("load", async () => {
    restoreAll();
    showStranded();
    // An edit or a carried-on text that was left unsent opens again under its post.
    for (const link of document.querySelectorAll("#posts .menu a[hx-get]")) {
      // One at a time, since a menu drops a request while another is on its way.
      if (keysFrom(`${prefix(link.pathname)} `).length) await htmx.ajax("get", link.pathname, { source: link });
    }
  });
  document.addEventListener("input", ({ target }) => {
    const form = target.closest("form[data-keep]");
    if (!form) return;
    if (form.dataset.draft || form.elements.text.value !== "") keep(form);
    else forget(form);
  });
  document.addEventListener("click", ({ target }) => {
    const form = target.closest("[data-discard]")?.closest("form[data-keep]");
    if (form) forget(form);
  });
  // On a weak signal a request can hang for many minutes, and until it ends the form can't be sent again.
  document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
    if (!elt.matches("form[data-keep]")) return;
    const timer = setTimeout(() => {
      xhr.abort();
      site.trouble(0);
    }, GIVE_UP_MS);
    xhr.addEventListener("loadend", () => clearTimeout(timer));
  });
  // An answer that takes the form's place has either taken its text or brought it back.
  document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, target, xhr } }) => {
    if (!elt.matches("form[data-keep]") || ![200, 422].includes(xhr.status)) return;
    if (target !== elt && !xhr.getResponseHeader("HX-Retarget")) return;
    forget(elt);
    htmx.trigger(elt, "taken", { refused: xhr.status === 422 });
  });
  // A part of the page that is refreshed in passing stays as it is while someone is writing in it.
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    const areas = [...detail.target.querySelectorAll("textarea")];
    if (areas.some((area) => area.value)) detail.shouldSwap = false;
  });
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented) return;
    if (form.dataset.keep && !form.dataset.draft) dropOnArrival([form.dataset.keep]);
    if (form.getAttribute("action") !== signOut || !keysFrom(prefix("")).length) return;
    if (!confirm("Some text that you typed is only in this browser. Sign out, and erase it?")) event.preventDefault();
  });

  // The site sets this cookie as someone signs out. Their other tabs, and pages that Back has kept, load again.
  const lastSignOut = () => inStorage(() => localStorage.getItem("signed-out"));
  if (/(^|; )signed_out=/.test(document.cookie)) {
    document.cookie = "signed_out=; path=/; max-age=0";
    inStorage(() => {
      // Text that was left by someone whose sign-in ran out still waits for them.
      for (const key of keysFrom(`draft ${site.lastReader()} `)) localStorage.removeItem(key);
      sessionStorage.clear();
      localStorage.setItem("signed-out", Date.now());
    });
  }
  const signOutAtLoad = lastSignOut();
  function loadAgain() {
    sessionStorage.clear();
    document.body.replaceChildren();
    location.replace(location.pathname);
  }
  for (const name of ["storage", "pageshow"]) {
    addEventListener(name, () => {
      if (reader && lastSignOut() !== signOutAtLoad) loadAgain();
    });
  }
  // The same goes when another person has signed in with no sign-out seen, as when its answer was lost.
  for (const name of ["visibilitychange", "pageshow"]) {
    addEventListener(name, () => {
      if (site.hasChangedHands()) loadAgain();
    });
  }

  return { read, keep, forget, put, drop, take, addresses, dropOnArrival, withEarlyTyping };
})();
