// Copying an invitation's link, opening a sheet's forms, and redrawing it without losing what is open or half typed.
"use strict";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  } catch {
    // The clipboard is closed to pages that are not on HTTPS.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
});

{
  // What to put back once the page has been redrawn.
  let before = null;
  const touched = new WeakSet();
  const DOUBLE_TAP_MS = 500;
  const taps = [];
  let lastTap = { id: "", at: 0 };
  let isReplaying = false;

  document.addEventListener("click", (event) => {
    const button = event.target.closest(".in-place :is(button[id][form^=press-], a.opens)");
    if (!button || isReplaying || event.defaultPrevented) return;
    const isBusy = document.querySelector(".in-place .htmx-request");
    const isRepeat = button.id === lastTap.id && (isBusy || event.timeStamp - lastTap.at < DOUBLE_TAP_MS);
    lastTap = { id: button.id, at: event.timeStamp };
    // Every tap on + or − counts. On a box, the second of a double tap would rub out the first.
    if (isRepeat && !button.closest(".stepper")) return event.preventDefault();
    if (!isBusy) return;
    // A tap while the last is on its way waits for the redrawn button.
    event.preventDefault();
    taps.push(button.id);
  }, true);
  document.addEventListener("htmx:afterSettle", () => {
    while (taps.length) {
      const button = document.getElementById(taps.shift());
      if (button && !button.disabled) {
        isReplaying = true;
        button.click();
        isReplaying = false;
        return;
      }
    }
  });
  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    document.addEventListener(failure, () => taps.splice(0));
  }
  document.addEventListener("input", ({ target }) => touched.add(target));

  // The site draws only the forms and lists that it is asked for.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (!detail.elt.matches(".in-place form")) return;
    const sentDrawer = detail.elt.closest(".drawer");
    const others = [...document.querySelectorAll("[data-opened]")].filter((box) => box !== sentDrawer);
    detail.headers.Opened = others.map((box) => encodeURIComponent(box.id)).join(" ");
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const page = document.querySelector(".in-place");
    if (!page || detail.target.id !== "main" || !detail.shouldSwap) return;
    const sentForm = detail.requestConfig.elt;
    const sentDrawer = sentForm.closest("details.drawer");
    const openBoxes = [...page.querySelectorAll("details[id][open]")];
    const shutBoxes = [...page.querySelectorAll("details[data-opened]:not([open])")];
    const fields = [...page.querySelectorAll("input[id], textarea[id], select[id]")];
    const part = (sentDrawer ?? sentForm).closest("section[id], article[id], header[id]");
    before = {
      part: part?.id,
      top: part?.getBoundingClientRect().top,
      open: openBoxes.filter((box) => box !== sentDrawer).map((box) => box.id),
      shut: shutBoxes.map((box) => box.id),
      fields: fields.filter((field) => touched.has(field) && field.form !== sentForm),
      opener: sentDrawer?.querySelector("summary").id,
    };
  });

  document.addEventListener("htmx:afterSwap", () => {
    if (!before) return;
    for (const id of before.open) document.getElementById(id)?.setAttribute("open", "");
    for (const id of before.shut) document.getElementById(id)?.removeAttribute("open");
    for (const old of before.fields) {
      const field = document.getElementById(old.id);
      if (!field) continue;
      Object.assign(field, { value: old.value, checked: old.checked });
      touched.add(field);
    }
    // The part that was used stays under the finger, even if something above it has grown.
    const part = document.getElementById(before.part);
    if (part) scrollBy(0, part.getBoundingClientRect().top - before.top);
    const next = document.querySelector(".in-place [aria-invalid=true]") || document.getElementById(before.opener);
    next?.focus();
    // The button that was pressed may be gone, as after Remove.
    if (part && document.activeElement === document.body) {
      part.tabIndex = -1;
      part.focus({ preventScroll: true });
    }
    before = null;
  });
}

{
  // A form that is opened comes into view, with the cursor in its first box if that is empty.
  function enter(drawer) {
    const first = drawer.querySelector("input:not([type=hidden]), textarea, select");
    // A phone's keyboard would cover the suggestions.
    const isForTyping = first?.matches("[type=text], textarea") && !drawer.querySelector(".suggestions");
    if (isForTyping && !first.value) first.focus({ preventScroll: true });
    drawer.scrollIntoView({ block: "nearest" });
  }

  // Puts the form or list that a link stands for in its place, and returns that.
  async function fetchFor(link) {
    const id = link.dataset.redraws ?? link.parentElement.id;
    const closed = document.getElementById(id);
    const select = `[id="${CSS.escape(id)}"]`;
    await htmx.ajax("GET", link.href, { source: link, target: closed, select, swap: "outerHTML show:none" });
    const drawn = document.getElementById(id);
    if (!drawn) site.say("That is no longer on this page.");
    return drawn === closed ? null : drawn;
  }

  document.addEventListener("click", (event) => {
    const drawer = event.target.closest("details.drawer > summary")?.parentElement;
    if (drawer && !drawer.open) drawer.addEventListener("toggle", () => enter(drawer), { once: true });
    const link = event.target.closest(".in-place a.opens");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // If the site can't be reached, site.js says so.
    fetchFor(link).then((drawn) => {
      drawn?.querySelector("summary, a")?.focus({ preventScroll: true });
      if (drawn?.matches(".drawer")) enter(drawn);
    }, () => {});
  });

  // prose.js puts unsent text back once its box is there. A box's id starts with that of its form.
  async function openWhereTextWaits() {
    const links = [...document.querySelectorAll(".drawer > a.opens")];
    links.sort((one, other) => other.id.length - one.id.length);
    const boxIds = kept.addresses().map((address) => address.split("#")).filter(([path]) => isPostedTo(path));
    const waiting = boxIds.map(([, id]) => links.find((link) => id?.startsWith(`${link.parentElement.id}-`)));
    for (const link of new Set(waiting.filter(Boolean))) await fetchFor(link);
  }
  const isPostedTo = (path) => path === document.querySelector(".in-place")?.dataset.postsTo;
  openWhereTextWaits().catch(() => {});
}

// The rules page draws only the chapter that it is asked for, and a link may name its rule by the fragment alone.
function openLinkedRule() {
  const anchor = location.hash.slice(1);
  if (!anchor || !document.getElementById("entries")) return;
  const target = document.getElementById(anchor);
  const isUndrawn = !target || target.matches(".chapter:not([open])");
  const isAskedFor = new URLSearchParams(location.search).get("open") === decodeURIComponent(anchor);
  if (isUndrawn && !isAskedFor) location.replace(`?open=${anchor}#${anchor}`);
  else if (target) site.reveal(target);
}
addEventListener("hashchange", openLinkedRule);
openLinkedRule();
