// Has the browser fetch the page of an `a[data-prefetch]` as a finger or the mouse comes to it, by static/prefetch.rules.
// A browser would keep that page for minutes. It drops it when the mark goes, so none is shown that is out of date.
"use strict";
{
  const FRESH_MS = 3000;
  // A mouse that is only passing over a link has left it by then.
  const HOVER_MS = 80;
  let marked = null;
  let timer = null;

  function unmark() {
    clearTimeout(timer);
    if (marked) marked.dataset.prefetch = "";
    marked = null;
  }

  function mark(link) {
    if (link === marked) return;
    unmark();
    if (!link) return;
    marked = link;
    link.dataset.prefetch = "now";
    timer = setTimeout(unmark, FRESH_MS);
  }

  const linkAt = (target) => target.closest("a[data-prefetch]");
  document.addEventListener("pointerdown", ({ target }) => mark(linkAt(target)));
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    const link = linkAt(target);
    if (link && pointerType === "mouse") setTimeout(() => link.matches(":hover") && mark(link), HOVER_MS);
  });
  // What was fetched before the reader's own change is out of date at once.
  for (const name of ["submit", "htmx:afterRequest"]) document.addEventListener(name, unmark);
}
