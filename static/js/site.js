// What every page needs: a fresh CSRF token, word of a request that failed, and menus that close.
"use strict";

const site = {
  // Signing in again in another tab changes the token, so the cookie is trusted over the page.
  csrfToken() {
    const cookie = document.cookie.match(/(?:^|; )(?:__Host-|__Secure-)?csrftoken=([^;]+)/);
    if (cookie) return cookie[1];
    return document.querySelector("[name=csrfmiddlewaretoken]")?.value || "";
  },

  // The id of whoever was last signed in on this browser.
  lastReader: () => document.cookie.match(/(?:^|; )reader=(\d+)/)?.[1],

  // Someone else has signed in since this page was opened, so whatever it sent would be taken as theirs.
  hasChangedHands() {
    const { reader } = document.body.dataset;
    return Boolean(reader) && (site.lastReader() ?? reader) !== reader;
  },

  // A request that never arrives answers with status 0.
  async request(url, options) {
    if (site.hasChangedHands()) return new Response(null, { status: 401 });
    return fetch(url, options).catch(() => ({ ok: false, status: 0 }));
  },

  get(url) {
    return site.request(url, { headers: { "HX-Request": "true" } });
  },

  post(url, body, options) {
    const headers = { "X-CSRFToken": site.csrfToken(), "HX-Request": "true" };
    return site.request(url, { method: "POST", body, headers, ...options });
  },

  make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  // Opens every folded box that the field stands in.
  reveal(field) {
    let box = field.closest("details");
    while (box) {
      box.open = true;
      box = box.parentElement.closest("details");
    }
  },

  // Say why a request failed, by its status. Null takes the notice away.
  trouble(status) {
    const box = document.getElementById("trouble");
    // A page that has been emptied to load again may still hear from a request.
    if (!box) return;
    if (status === null) return box.replaceChildren();
    const reasons = {
      0: "The site can’t be reached. What you wrote is still here; try again in a moment.",
      401: "You have been signed out. What you wrote is still here: sign in, come back and try again.",
      403: "That was not allowed. Copy anything you wrote, then reload the page.",
      404: "That is no longer there, or no longer yours to use. Reload the page.",
      409: "You are viewing as someone else, so nothing was changed.",
      413: "That is too large to send.",
      429: "That was too many in a short time. Wait a minute and try again.",
    };
    const words = reasons[status] || "The site had a fault. What you wrote is still here; try again in a moment.";
    if (status === 401) {
      site.say(words, site.make("a", { href: box.dataset.signIn, target: "_blank" }, "Sign in in a new tab"));
    } else {
      site.say(words);
    }
  },

  say(words, link = "") {
    const close = site.make("button", { className: "small", onclick: () => site.trouble(null) }, "Close");
    const text = site.make("span", { className: "grow" }, words);
    const notice = site.make("p", { className: "notice error row" }, text, link, close);
    document.getElementById("trouble")?.replaceChildren(notice);
  },
};

for (const name of ["submit", "htmx:confirm"]) {
  document.addEventListener(name, (event) => {
    const isSigningOut = event.target.getAttribute("action") === document.body.dataset.signOut;
    if (isSigningOut || !site.hasChangedHands()) return;
    event.preventDefault();
    site.trouble(401);
  }, true);
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") return;
  detail.headers["X-CSRFToken"] = site.csrfToken();
  delete detail.parameters.csrfmiddlewaretoken;
});

document.addEventListener("submit", ({ target }) => {
  const token = target.elements.csrfmiddlewaretoken;
  if (token) token.value = site.csrfToken();
}, true);

document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (!xhr.status) return;
  // A 422 is a form that has come back with its errors, and it explains itself.
  const failed = xhr.status >= 400 && xhr.status !== 422;
  site.trouble(failed ? xhr.status : null);
});
document.addEventListener("htmx:sendError", () => site.trouble(0));

// The button that was pressed has gone with its form, so the keyboard goes on from what came of it.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (document.activeElement !== document.body) return;
  const outcome = target.matches("[data-outcome]") ? target : target.querySelector("[data-outcome]");
  outcome?.focus({ preventScroll: true });
  // Replacing a tall form can carry the page past it.
  outcome?.scrollIntoView({ block: "nearest" });
});

// This listens in the capturing phase, so that a "no" to `data-confirm` stops the click before htmx sees it.
document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(event.target) || event.target.closest("a")) menu.open = false;
  }
  if (event.target.closest("[data-print]")) print();
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  const menu = document.querySelector("details.menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});
