// Tells the service worker who is reading, gives it a copy of each scene, and loads push.js when that is of use.
"use strict";
addEventListener("load", async () => {
  const { worker, push, offer } = document.querySelector("link[rel=manifest]").dataset;
  if (!worker) return;
  const { reader } = document.body.dataset;
  // Back can bring an old page from before someone signed in.
  if (!reader && performance.getEntriesByType("navigation")[0]?.type === "back_forward") return;
  const PAUSE_MS = 500;
  const MOST_PICTURES = 12;
  const NEEDS_A_SIGNAL = ".menu, .post-tools, .unread-line, form:not(.prompt), input[type=hidden], textarea, .actions";
  const loadPush = () => import(push);

  // Whoever was here before has been signed out, in this browser or from another.
  function forgetOthers() {
    for (const key of Object.keys(localStorage)) {
      const owner = key.match(/^(?:push|push-declined|inbox-count):(\d+)$/)?.[1];
      if (owner && owner !== reader) localStorage.removeItem(key);
    }
  }

  // The posts as they now stand, without anything that could be pressed, and what is in the composer.
  function copyOf(posts) {
    const still = posts.cloneNode(true);
    for (const part of still.querySelectorAll(NEEDS_A_SIGNAL)) part.remove();
    for (const control of still.querySelectorAll("button, input, select")) control.disabled = true;
    const styles = [...document.querySelectorAll("link[rel=stylesheet]")].map((link) => link.href);
    const fonts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".woff2"));
    const pictures = [...posts.querySelectorAll("img")].filter((img) => img.naturalWidth).map((img) => img.src);
    const form = document.getElementById("composer");
    const fields = form ? [...new FormData(form)] : [];
    return {
      thread: Number(posts.dataset.thread),
      path: posts.dataset.copy,
      title: posts.dataset.title,
      campaign: posts.dataset.campaign,
      isEnd: "last" in posts.dataset,
      look: { ...document.documentElement.dataset },
      html: still.innerHTML,
      styles,
      files: [...styles, ...fonts.map(({ name }) => name), ...[...new Set(pictures)].slice(-MOST_PICTURES)],
      draft: form && {
        keep: form.dataset.keep,
        text: form.elements.text.value,
        fields: fields.filter(([name]) => /^(token|base|seen|persona|m-.+)$/.test(name)),
      },
    };
  }

  function keepCopies(tell) {
    let timer = null;
    function keep() {
      clearTimeout(timer);
      const posts = document.querySelector("#posts[data-copy]");
      if (posts && !site.hasChangedHands()) tell({ copy: copyOf(posts) });
    }
    for (const name of ["redrawn", "htmx:afterSettle"]) {
      document.addEventListener(name, () => {
        clearTimeout(timer);
        timer = setTimeout(keep, PAUSE_MS);
      });
    }
    document.addEventListener("visibilitychange", () => (document.hidden ? keep() : tell({ check: true })));
    keep();
  }

  const switchBox = document.getElementById("push-switch");
  if (switchBox) loadPush().then((module) => module.showSwitch(switchBox, offer));
  if (!reader) navigator.clearAppBadge?.().catch(() => {});
  // A browser that allows no storage allows no worker either.
  try {
    forgetOthers();
    const workers = navigator.serviceWorker;
    if (!reader) return (await workers?.getRegistration())?.active?.postMessage({ reader, arrived: true });
    if (!(await workers?.register(worker, { updateViaCache: "all" }))) return;
  } catch {
    return;
  }
  const registration = await navigator.serviceWorker.ready;
  const tell = (message) => registration.active?.postMessage({ reader, ...message });
  if (site.hasChangedHands()) return;
  tell({ arrived: true });
  keepCopies(tell);

  const subscribedAt = localStorage.getItem(`push:${reader}`);
  if (subscribedAt && !switchBox) {
    // A browser may replace its subscription at any time.
    const subscription = await registration.pushManager.getSubscription();
    if (subscription?.endpoint !== subscribedAt) (await loadPush()).renew(offer);
  } else if (!subscribedAt) {
    // Someone who has just posted or answered is now waiting, and has a use for it.
    const offerPush = () => loadPush().then((module) => module.offerAtTheEnd(offer));
    document.addEventListener("played", () => offerPush().catch(() => {}), { once: true });
  }
});
