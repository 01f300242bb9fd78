// Forms that load a new page: a double click sends one request, and what was typed outlives an expired sign-in.
"use strict";
{
  const DOUBLE_CLICK_MS = 10_000;
  const KEPT_MS = 3_600_000;
  const UNKEPT = ["hidden", "file", "submit", "button", "fieldset"];
  const { reader } = document.body.dataset;
  let last = null;

  // Storage may be switched off or full.
  function put(key, value) {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  }
  function get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null;
    }
  }

  const fieldsOf = (form) => [...form.elements].filter((field) => field.name && !UNKEPT.includes(field.type));
  // A form is known again on a later page by where it posts and the names of its fields.
  const shapeOf = (form) => {
    const { pathname, search } = new URL(form.getAttribute("action") ?? "", location);
    return [pathname + search, ...fieldsOf(form).map((field) => field.name)].join(" ");
  };
  const formsLike = (shape) => [...document.forms].filter((form) => shapeOf(form) === shape);

  function isDoubleClick({ target, submitter, timeStamp }) {
    if (last?.form !== target || last.submitter !== submitter) return false;
    return timeStamp - last.timeStamp < DOUBLE_CLICK_MS;
  }

  function remember(form) {
    const fields = fieldsOf(form);
    if (!fields.length || fields.some((field) => field.type === "password")) return put("form-sent", null);
    const shape = shapeOf(form);
    const values = fields.map(({ value, checked }) => ({ value, checked }));
    put("form-sent", { shape, place: formsLike(shape).indexOf(form), values, reader, at: Date.now() });
  }

  function refill(unsent) {
    const form = formsLike(unsent.shape)[unsent.place];
    if (!form) return;
    put("form-unsent", null);
    fieldsOf(form).forEach((field, place) => {
      const property = ["checkbox", "radio"].includes(field.type) ? "checked" : "value";
      const typed = unsent.values[place][property];
      if (field[property] === typed) return;
      field[property] = typed;
      site.reveal(field);
    });
    site.say("What you typed is back, but is not saved yet. Send it again.");
  }

  // On the window, so that htmx has already claimed its own forms.
  addEventListener("submit", (event) => {
    const { target: form, submitter, timeStamp } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    if (isDoubleClick(event)) return event.preventDefault();
    last = { form, submitter, timeStamp };
    remember(form);
  });
  // After more typing, or the Back button, a second press is meant.
  for (const change of ["input", "pageshow"]) {
    addEventListener(change, () => {
      last = null;
    });
  }

  // If the page that follows a form is the one for signing in, the site did not take the form.
  const sent = get("form-sent");
  put("form-sent", null);
  if (sent && location.pathname === document.getElementById("trouble").dataset.signIn) {
    put("form-unsent", sent);
    site.say("You were signed out, so that was not saved. Sign in, and what you typed will be back.");
  }
  const unsent = get("form-unsent");
  if (unsent?.reader === reader && Date.now() - unsent.at < KEPT_MS) refill(unsent);
}
