// Switching pushes on in this browser. app.js loads it when needed. The words are in templates/app/_push_switch.html.
const { reader } = document.body.dataset;
const SUBSCRIBED = `push:${reader}`;
const DECLINED = `push-declined:${reader}`;
const ASK_AGAIN_MS = 30 * 24 * 3600 * 1000;

function stateOfBrowser() {
  if (!isSecureContext) return "insecure";
  // Only Apple's browsers have `standalone`, and on a touch screen they have pushes only once it is true.
  if (navigator.standalone === false && navigator.maxTouchPoints > 0) return "install";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) return "unable";
  return Notification.permission === "denied" ? "blocked" : "off";
}

async function fetchPanel(url) {
  const reply = await site.get(url);
  if (!reply.ok || reply.redirected) return null;
  return new DOMParser().parseFromString(await reply.text(), "text/html").body.firstElementChild;
}

function show(panel, ...states) {
  for (const part of panel.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").some((state) => states.includes(state));
  }
}

// Returns why it failed, or "".
async function subscribe(panel) {
  const { pushManager } = await navigator.serviceWorker.ready;
  let subscription;
  try {
    // One that is left over may have been made for another key.
    await (await pushManager.getSubscription())?.unsubscribe();
    subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: panel.dataset.key });
  } catch {
    return "This browser could not reach its push service. Check that pushes are allowed in its settings.";
  }
  const { endpoint, keys } = subscription.toJSON();
  const reply = await site.post(panel.dataset.subscribe, new URLSearchParams({ endpoint, ...keys }));
  if (reply.status === 422) return reply.text();
  if (reply.status !== 204) return "That did not reach the site. Load the page again, and try once more.";
  localStorage.setItem(SUBSCRIBED, endpoint);
  return "";
}

function onTurningOn(panel, done) {
  const error = panel.querySelector("[role=alert]");
  let isBusy = false;
  panel.querySelector("[data-turn-on]").onclick = async () => {
    if (isBusy) return;
    // Safari asks only if this comes straight from the tap.
    const permission = await Notification.requestPermission();
    if (permission === "denied") return show(panel, "blocked");
    if (permission !== "granted") return;
    isBusy = true;
    error.textContent = await subscribe(panel);
    error.hidden = !error.textContent;
    isBusy = false;
    if (error.hidden) done();
  };
}

// On the settings page, where the site says whether it has this device.
export async function showSwitch(box, url) {
  const state = stateOfBrowser();
  if (state === "off") {
    const registration = await navigator.serviceWorker.getRegistration();
    const subscription = await registration?.pushManager.getSubscription();
    if (subscription && "on" in box.dataset) return box.remove();
    if (localStorage.getItem(SUBSCRIBED) && !("on" in box.dataset)) localStorage.setItem(DECLINED, Date.now());
    localStorage.removeItem(SUBSCRIBED);
    await subscription?.unsubscribe();
  }
  const panel = await fetchPanel(url);
  if (!panel) return;
  show(panel, state);
  onTurningOn(panel, () => location.reload());
  box.replaceChildren(panel);
}

// Below a thread's posts.
export async function offerAtTheEnd(url) {
  const state = stateOfBrowser();
  const end = document.getElementById("end");
  const hasDeclined = Date.now() - localStorage.getItem(DECLINED) < ASK_AGAIN_MS;
  if (!end || hasDeclined || !["off", "install"].includes(state)) return;
  const panel = await fetchPanel(url);
  if (!panel) return;
  const box = site.make("aside", { className: "notice accent no-print", ariaLabel: "Notifications" }, panel);
  show(panel, state, "offered");
  onTurningOn(panel, () => {
    show(panel, "done");
    panel.querySelector("[data-when=done]").focus();
  });
  panel.querySelector("[data-not-now]").onclick = () => {
    localStorage.setItem(DECLINED, Date.now());
    document.querySelector("#posts > article:last-of-type")?.focus({ preventScroll: true });
    box.remove();
  };
  end.after(box);
}

export async function renew(url) {
  if (Notification.permission !== "granted") return localStorage.removeItem(SUBSCRIBED);
  const panel = await fetchPanel(url);
  if (panel) await subscribe(panel);
}
