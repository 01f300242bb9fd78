// Copying an invitation's link.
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
