// The book type is a third of a first visit's weight, and to swap it in would move the lines. So a browser's very first
// page is set in its own serif, and fetches the type once it has been painted. The cookie tells later pages to use it.
"use strict";
addEventListener("load", () => {
  const AFTER_PAINT_MS = 300;
  const A_YEAR = 365 * 24 * 3600;
  const remember = () => (document.cookie = `book_type=yes; path=/; max-age=${A_YEAR}; samesite=lax`);
  // It is set again each time, because Safari keeps a script's cookie for only a week.
  if (!("firstPage" in document.documentElement.dataset)) return remember();
  function fetchType() {
    const faces = ["normal", "italic"].map((style) => document.fonts.load(`${style} 1rem Literata`));
    // With no signal, the next page tries again.
    Promise.all(faces).then(remember, () => {});
  }
  requestAnimationFrame(() => setTimeout(fetchType, AFTER_PAINT_MS));
});
