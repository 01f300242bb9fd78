// Saves a `form[data-draft]` as it is written. Text that the site has not yet taken waits in this browser.
"use strict";
(() => {
  const PAUSE_MS = 1200;
  const RETRY_MS = 15_000;
  const current = () => document.querySelector("form[data-draft]");
  let timer = null;
  let posting = false;
  // The text that the site is known to have for each form.
  const taken = new WeakMap();

  function kept(form, text) {
    const name = `draft ${form.dataset.writer} ${form.dataset.draft}`;
    try {
      if (text === undefined) return localStorage.getItem(name);
      if (text === null) localStorage.removeItem(name);
      else localStorage.setItem(name, text);
    } catch {
      return null; // Storage is off or full.
    }
  }

  function saveIn(ms) {
    clearTimeout(timer);
    timer = ms === null ? null : setTimeout(save, ms);
  }

  async function save() {
    const form = current();
    if (!form) return;
    if (posting) return saveIn(PAUSE_MS);
    saveIn(null);
    const text = form.elements.text.value;
    const body = new URLSearchParams([...new FormData(form)].filter(([, value]) => typeof value === "string"));
    body.delete("csrfmiddlewaretoken");
    // Browsers refuse to keep a request alive past the page if it is over 64 KB.
    const reply = await site.post(form.dataset.draft, body, { keepalive: String(body).length < 60_000 });
    // It was posted meanwhile, and this save may have arrived second.
    if (!form.isConnected) return saveIn(0);
    const status = form.querySelector("[data-draft-status]");
    if (reply.status === 204) {
      taken.set(form, text);
      if (form.elements.text.value === text) kept(form, null);
      status.textContent = text.trim() ? "Saved" : "";
    } else if (reply.status === 422) {
      status.textContent = await reply.text();
    } else {
      status.textContent = "Kept in this browser only";
      if (reply.status === 401) site.trouble(401);
      saveIn(RETRY_MS);
    }
  }

  // A tab that was left open takes up what was written elsewhere, unless it has unsaved text of its own.
  async function catchUp() {
    const form = current();
    if (!form?.dataset.saved) return;
    const { text, persona } = form.elements;
    const had = text.value;
    if (timer || posting || had !== (taken.get(form) ?? text.defaultValue)) return;
    const reply = await fetch(form.dataset.saved, { headers: { "HX-Request": "true" } }).catch(() => null);
    const saved = reply?.ok && (await reply.json());
    if (!saved || timer || posting || text.value !== had || saved.text.trim() === had.trim()) return;
    text.value = saved.text;
    taken.set(form, text.value);
    form.querySelector("[data-draft-status]").textContent = "Changed in another tab or device";
    if (persona?.querySelector(`[value="${saved.persona}"]:not(:checked)`)) {
      persona.value = saved.persona;
      persona.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  addEventListener("focus", catchUp);
  document.addEventListener("input", ({ target }) => {
    const form = target.closest("form[data-draft]");
    if (!form) return;
    if (target.name === "text") kept(form, target.value);
    form.querySelector("[data-draft-status]").textContent = "";
    saveIn(PAUSE_MS);
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? timer && save() : catchUp()));
  document.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (target === current() && !defaultPrevented) kept(target, null), saveIn(null);
  });
  document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr } }) => {
    if (elt !== current()) return;
    // A post that succeeds replaces the form, with anything typed while it was on its way.
    posting = elt.elements.text.readOnly = true;
    xhr.addEventListener("loadend", () => {
      posting = elt.elements.text.readOnly = false;
      if (!elt.isConnected) kept(elt, null), saveIn(null);
    });
  });

  const form = current();
  const unsent = form && kept(form);
  if (unsent && unsent !== form.elements.text.value) {
    // Another device may have saved since, so neither text is thrown away.
    const saved = form.elements.text.value.trim();
    const carriesOn = unsent.startsWith(saved.slice(0, 40));
    form.elements.text.value = carriesOn && unsent.length >= saved.length / 2 ? unsent : `${saved}\n\n${unsent}`;
    saveIn(0);
  } else if (form) {
    kept(form, null);
  }

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-quote]");
    const area = link && current()?.elements.text;
    if (!area) return;
    event.preventDefault();
    link.closest("details").open = false;
    const reply = await fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => ({ status: 0 }));
    if (reply.ok) editor.addBlock(area, await reply.text());
    else site.trouble(reply.status);
  });
})();
