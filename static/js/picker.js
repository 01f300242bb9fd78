// Fetches the composer's move picker and the speaker's sheet as they near the screen, and keeps both current.
"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const recast = () => htmx.trigger(byId("composer"), "recast");
  // Counts requests for the sheet, so that a late answer to an earlier one can be told.
  let glances = 0;
  // What to focus once the picker has been drawn again, since the pressed button goes with the old one.
  let focusNext = null;

  async function fetchGlance() {
    const glance = byId("glance");
    if (!glance) return;
    const asked = ++glances;
    const reply = await site.get(`${glance.dataset.url}?persona=${byId("persona").value}`);
    const html = reply.ok && (await reply.text().catch(() => ""));
    if (!html || asked !== glances) return;
    const standsBeside = getComputedStyle(glance).position === "absolute";
    const wasOpen = new Map([...glance.querySelectorAll("details")].map((fold) => [fold.id, fold.open]));
    const focusedFold = glance.contains(document.activeElement) && document.activeElement.closest("details")?.id;
    glance.innerHTML = html;
    for (const fold of glance.querySelectorAll("details")) {
      fold.open = wasOpen.get(fold.id) ?? (standsBeside && fold.id === "glance-sheet");
    }
    if (focusedFold) byId(focusedFold)?.querySelector("summary").focus({ preventScroll: true });
  }

  const watcher = new IntersectionObserver((sightings) => {
    for (const { target, isIntersecting } of sightings) {
      if (!isIntersecting) continue;
      watcher.unobserve(target);
      if (target.id === "glance") fetchGlance();
      else if (target.querySelector("[data-unfetched]")) htmx.trigger(target, "fetch");
    }
  }, { rootMargin: "100% 0px" });

  function watch() {
    watcher.disconnect();
    for (const part of document.querySelectorAll("#glance, #picker")) watcher.observe(part);
  }

  function set(field, value) {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("#picker :is([data-move], [data-everyone])");
    if (!button) return;
    event.preventDefault();
    const { "m-do": move, "m-everyone": everyone } = button.form.elements;
    if ("everyone" in button.dataset) {
      set(everyone, "yes");
      focusNext = "[name=m-target], [name=m-ally]";
    } else {
      if (everyone) everyone.value = "";
      set(move, button.ariaPressed === "true" ? "" : button.dataset.move);
      // With no signal the picker is not drawn again, and this is all that shows the choice.
      for (const other of button.form.querySelectorAll("[data-move]")) {
        if (other.dataset.move) other.ariaPressed = String(other.dataset.move === move.value);
      }
      focusNext = move.value ? "#picked-move" : "[data-move]";
    }
    recast();
  });

  // A group is fetched when it is first opened. "toggle" does not bubble.
  document.addEventListener("toggle", async ({ target: group }) => {
    if (!group.matches("[data-group][open]") || group.querySelector(".move-list")) return;
    const url = `${byId("picker").getAttribute("hx-post")}?list=${encodeURIComponent(group.dataset.group)}`;
    const reply = await site.post(url, new URLSearchParams({ persona: byId("persona")?.value ?? "" }));
    if (!reply.ok) return site.trouble(reply.status);
    group.lastElementChild.innerHTML = await reply.text();
    htmx.process(group);
  }, true);

  document.addEventListener("keydown", (event) => {
    if (event.target.id !== "find-move" || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    byId("found-moves").querySelector("[data-move]")?.focus();
  });

  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target.id === "composer") watch();
    if (target.matches(".move-list") && detail.requestConfig.elt.matches("[data-more]")) {
      target.querySelector("[data-move]")?.focus();
    }
    if (target.id !== "picker" || !focusNext) return;
    const next = target.querySelector(focusNext);
    focusNext = null;
    // Someone who went straight back to writing keeps their keyboard.
    if (document.activeElement !== document.body) return;
    next?.focus({ preventScroll: true });
    (next?.closest(".picked") ?? next)?.scrollIntoView({ block: "nearest" });
  });

  for (const name of ["change", "recast"]) {
    document.addEventListener(name, () => {
      const shown = document.querySelector("#glance [data-persona]");
      if (shown && shown.dataset.persona !== byId("persona").value) fetchGlance();
    });
  }
  document.addEventListener("sheet-changed", () => {
    fetchGlance();
    // A new hold is offered, and a new bonus changes the odds. Neither is worth wiping what is being filled in.
    const picker = byId("picker");
    if (!picker || picker.querySelector("[data-unfetched]")) return;
    const isInUse = picker.contains(document.activeElement) || picker.querySelector("details[open]");
    if (!isInUse) htmx.trigger(picker, "fetch");
    else if (byId("odds")) htmx.trigger(byId("odds").previousElementSibling, "keyup");
  });
  addEventListener("online", watch);
  watch();
})();
