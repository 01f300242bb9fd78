// Forms that load a new page: a double click sends one request, and what was typed outlives an expired sign-in.
"use strict";
{
  const DOUBLE_CLICK_MS = 10_000;
  const KEPT_MS = 3_600_000;
  const UNKEPT = ["hidden", "file", "submit", "button", "fieldset"];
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
  const shapeOf = (form) => {
    const { pathname, search } = new URL(form.getAttribute("action") ?? "", location);
    return [pathname + search, ...fieldsOf(form).map((field) => field.name)].join(" ");
  };
  const formsLike = (shape) => [...document.forms].filter((form) => shapeOf(form) === shape);

  // On the window, so that htmx has already claimed its own forms.
  addEventListener("submit", (event) => {
    const { target: form, submitter, timeStamp } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    if (last?.form === form && last.submitter === submitter && timeStamp - last.timeStamp < DOUBLE_CLICK_MS) {
      return event.preventDefault();
    }
    last = { form, submitter, timeStamp };
    const fields = fieldsOf(form);
    if (!fields.length || fields.some((field) => field.type === "password")) return put("form-sent", null);
    const shape = shapeOf(form);
    const values = fields.map(({ value, checked }) => ({ value, checked }));
    put("form-sent", { shape, place: formsLike(shape).indexOf(form), values, at: Date.now() });
  });
  for (const change of ["input", "pageshow"]) addEventListener(change, () => (last = null));

  const sent = get("form-sent");
  put("form-sent", null);
  if (sent && location.pathname === document.getElementById("trouble").dataset.signIn) {
    put("form-unsent", sent);
    site.say("You were signed out, so that was not saved. Sign in, and what you typed will be back.");
  }
  const unsent = get("form-unsent");
  const form = unsent && Date.now() - unsent.at < KEPT_MS && formsLike(unsent.shape)[unsent.place];
  if (form) {
    put("form-unsent", null);
    fieldsOf(form).forEach((field, place) => {
      const { value, checked } = unsent.values[place];
      const [key, typed] = ["checkbox", "radio"].includes(field.type) ? ["checked", checked] : ["value", value];
      if (field[key] === typed) return;
      field[key] = typed;
      for (let box = field.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
    });
    site.say("What you typed is back, but is not saved yet. Send it again.");
  }
}
