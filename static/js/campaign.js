// Copying an invitation's link, and redrawing a sheet without losing what is open or half typed.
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
  let kept = null;
  const touched = new WeakSet();
  const taps = [];

  // A tap on + or − while the last is on its way waits for the redrawn button.
  document.addEventListener("click", (event) => {
    const button = event.target.closest(".stepper button");
    if (!button || !document.querySelector(".in-place .htmx-request")) return;
    event.preventDefault();
    taps.push(button.id);
  }, true);
  document.addEventListener("htmx:afterSettle", () => {
    let button;
    while (taps.length && (!button || button.disabled)) button = document.getElementById(taps.shift());
    button?.click();
  });
  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    document.addEventListener(failure, () => taps.splice(0));
  }
  document.addEventListener("input", ({ target }) => touched.add(target));

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const page = document.querySelector(".in-place");
    if (!page || detail.target.id !== "main" || !detail.shouldSwap) return;
    const sent = detail.requestConfig.elt;
    const drawer = sent.closest("details.drawer");
    kept = {
      open: [...page.querySelectorAll("details[id][open]")].filter((one) => one !== drawer).map((one) => one.id),
      fields: [...page.querySelectorAll("input[id], textarea[id], select[id]")]
        .filter((field) => touched.has(field) && field.form !== sent),
      opener: drawer?.querySelector("summary").id,
    };
  });

  document.addEventListener("htmx:afterSwap", () => {
    if (!kept) return;
    for (const id of kept.open) document.getElementById(id)?.setAttribute("open", "");
    for (const old of kept.fields) {
      const field = document.getElementById(old.id);
      if (!field) continue;
      Object.assign(field, { value: old.value, checked: old.checked });
      touched.add(field);
    }
    const next = document.querySelector(".in-place [aria-invalid=true]") || document.getElementById(kept.opener);
    next?.focus();
    kept = null;
  });
}
