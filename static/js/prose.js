// Keeps what is typed in a `textarea[data-prose]`, which is `pages.prose_fields.ProseField`, until the site has it.
"use strict";
{
  const restored = new WeakSet();
  const areasIn = (parent) => [...parent.querySelectorAll("textarea[data-prose]")];
  const addressOf = (area) => `${new URL(area.form.getAttribute("action") ?? "", location).pathname}#${area.id}`;
  const storedText = (area) => area.form.elements[`initial-${area.name}`].value.trim();

  function keep(area) {
    if (area.value.trim() === storedText(area)) kept.drop(addressOf(area));
    else kept.put(addressOf(area), { text: area.value, replaces: storedText(area) });
  }

  function offerToDiscard(area) {
    const onclick = () => {
      area.value = storedText(area);
      keep(area);
      notice.remove();
    };
    const button = site.make("button", { type: "button", className: "small", onclick }, "Discard it");
    const notice = site.make("p", { className: "notice warn row" }, "What you typed is back, but not saved.", button);
    area.after(notice);
  }

  function restore(area) {
    const entry = kept.take(addressOf(area));
    const stored = storedText(area);
    // A refused form comes back with the latest text in it.
    const isRefused = area.defaultValue.trim() !== stored;
    if (entry && !isRefused && entry.text.trim() !== stored) {
      const text = entry.replaces === stored ? entry.text : `${stored}\n\n${entry.text}`.trim();
      area.value = kept.withEarlyTyping(text, area);
      site.reveal(area);
      offerToDiscard(area);
    }
    keep(area);
  }

  function restoreAll() {
    for (const area of areasIn(document)) {
      if (!restored.has(area)) restore(area);
      restored.add(area);
    }
  }

  restoreAll();
  document.addEventListener("htmx:load", restoreAll);
  document.addEventListener("input", ({ target }) => {
    if (target.matches("textarea[data-prose]")) keep(target);
  });
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!defaultPrevented) kept.dropOnArrival(areasIn(target).map(addressOf));
  });
  document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
    if (!elt.matches("form") || ![200, 422].includes(xhr.status)) return;
    for (const area of areasIn(elt)) kept.drop(addressOf(area));
  });
}
