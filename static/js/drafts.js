// Saves a `form[data-draft]` as it is written. Text that the site has not yet taken waits in this browser.
"use strict";
(() => {
  const PAUSE_MS = 1200;
  const RETRY_MS = 15_000;
  // Browsers refuse to keep a request alive past the page if it is over 64 KB.
  const MOST_KEPT_ALIVE = 60_000;
  // Two texts that open with this many of the same characters may be versions of one draft.
  const SAME_OPENING = 40;
  const current = () => document.querySelector("form[data-draft]");
  let timer = null;
  let posting = false;
  // The text that the site is known to have for each form.
  const taken = new WeakMap();

  // Storage may be switched off or full, and then the site's copy has to do.
  function inStorage(form, action) {
    try {
      return action(`draft ${form.dataset.writer} ${form.dataset.draft}`);
    } catch {
      return null;
    }
  }
  const keptText = (form) => inStorage(form, (key) => localStorage.getItem(key));
  const keep = (form, text) => inStorage(form, (key) => localStorage.setItem(key, text));
  const forget = (form) => inStorage(form, (key) => localStorage.removeItem(key));

  function cancelSave() {
    clearTimeout(timer);
    timer = null;
  }

  function saveIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(save, ms);
  }

  function showStatus(form, words) {
    form.querySelector("[data-draft-status]").textContent = words;
  }

  async function save() {
    const form = current();
    if (!form) return;
    if (posting) return saveIn(PAUSE_MS);
    cancelSave();
    const text = form.elements.text.value;
    const withoutFiles = [...new FormData(form)].filter(([, value]) => typeof value === "string");
    const body = new URLSearchParams(withoutFiles);
    body.delete("csrfmiddlewaretoken");
    const reply = await site.post(form.dataset.draft, body, { keepalive: String(body).length < MOST_KEPT_ALIVE });
    // It was posted meanwhile, and this save may have arrived second.
    if (!form.isConnected) return saveIn(0);
    if (reply.status === 204) {
      taken.set(form, text);
      if (form.elements.text.value === text) forget(form);
      showStatus(form, text.trim() ? "Saved" : "");
    } else if (reply.status === 422) {
      showStatus(form, await reply.text());
    } else {
      showStatus(form, "Kept in this browser only");
      if (reply.status === 401) site.trouble(401);
      saveIn(RETRY_MS);
    }
  }

  // A tab that was left open takes up what was written elsewhere, unless it has unsaved text of its own.
  async function catchUp() {
    const form = current();
    if (!form?.dataset.saved) return;
    const { text, persona } = form.elements;
    const before = text.value;
    const lastSaved = taken.get(form) ?? text.defaultValue;
    if (timer || posting || before !== lastSaved) return;
    const reply = await site.get(form.dataset.saved);
    if (!reply.ok) return;
    const saved = await reply.json();
    const usedMeanwhile = timer || posting || text.value !== before;
    if (!saved || usedMeanwhile || saved.text.trim() === before.trim()) return;
    text.value = saved.text;
    taken.set(form, text.value);
    showStatus(form, "Changed in another tab or device");
    if (persona?.querySelector(`[value="${saved.persona}"]:not(:checked)`)) {
      persona.value = saved.persona;
      persona.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  // Puts back text that this browser kept and the site never got.
  function restoreUnsent(form) {
    const area = form.elements.text;
    const unsent = keptText(form);
    if (!unsent || unsent === area.value) return forget(form);
    // Another device may have saved since. Both texts stay, unless the unsent one plainly carries on from the other.
    const saved = area.value.trim();
    const carriesOn = unsent.startsWith(saved.slice(0, SAME_OPENING)) && unsent.length >= saved.length / 2;
    area.value = carriesOn ? unsent : `${saved}\n\n${unsent}`;
    saveIn(0);
  }

  addEventListener("focus", catchUp);
  document.addEventListener("input", ({ target }) => {
    const form = target.closest("form[data-draft]");
    if (!form) return;
    if (target.name === "text") keep(form, target.value);
    showStatus(form, "");
    saveIn(PAUSE_MS);
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp();
    else if (timer) save();
  });
  document.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (target !== current() || defaultPrevented) return;
    forget(target);
    cancelSave();
  });
  document.addEventListener("htmx:beforeRequest", ({ detail: { elt: form, xhr } }) => {
    if (form !== current()) return;
    posting = true;
    // A post that succeeds replaces the form, which would lose anything typed while it was on its way.
    form.elements.text.readOnly = true;
    xhr.addEventListener("loadend", () => {
      posting = false;
      form.elements.text.readOnly = false;
      if (form.isConnected) return;
      forget(form);
      cancelSave();
    });
  });

  if (current()) restoreUnsent(current());

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-quote]");
    const area = current()?.elements.text;
    if (!link || !area) return;
    event.preventDefault();
    link.closest("details").open = false;
    const reply = await site.get(link.href);
    if (reply.ok) editor.addBlock(area, await reply.text());
    else site.trouble(reply.status);
  });
})();
