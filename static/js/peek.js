// A closer look: the card of a link to a page, and any picture at its full size.
"use strict";
// Only the pages of a campaign name a viewer.
if (document.querySelector("meta[name=viewer]")) {
  const LINKS = "a.page-link:not(.wanted), a[data-card]";
  const PICTURES = ".prose img, img.avatar";
  const CONTROLS = "a, button, label, summary";
  const HOVER_MILLISECONDS = 300;
  const MARGIN = 8;

  // The card that is showing or on its way, with its link.
  let shown = null;
  let timer = null;
  let byTouch = false;
  let viewerLoaded = null;

  function hideCard() {
    clearTimeout(timer);
    shown?.card.remove();
    shown?.link.removeAttribute("aria-describedby");
    shown = null;
  }

  async function showCard(link) {
    clearTimeout(timer);
    if (shown?.link === link) return true;
    hideCard();
    const card = site.make("div", { id: "page-card", className: "page-card" });
    shown = { link, card };
    const reply = await site.get(`${link.getAttribute("href")}card/`);
    if (!reply.ok) return false;
    card.innerHTML = await reply.text();
    if (shown?.card !== card) return true;
    document.body.append(card);
    link.setAttribute("aria-describedby", card.id);
    const { left, top, bottom } = link.getBoundingClientRect();
    const fitsBelow = bottom + card.offsetHeight + 8 * MARGIN < innerHeight || top < card.offsetHeight;
    const rightmost = document.documentElement.clientWidth - card.offsetWidth - MARGIN;
    card.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, rightmost))}px`;
    card.style.top = `${scrollY + (fitsBelow ? bottom + MARGIN : top - card.offsetHeight - MARGIN)}px`;
    return true;
  }

  function soon(action) {
    clearTimeout(timer);
    timer = setTimeout(action, HOVER_MILLISECONDS);
  }

  function load(address) {
    return new Promise((onload, onerror) => {
      const file = address.endsWith(".css")
        ? site.make("link", { rel: "stylesheet", href: address, onload, onerror })
        : site.make("script", { src: address, onload, onerror });
      document.head.append(file);
    });
  }

  function pictureAt(target) {
    return target.matches(PICTURES) && !target.closest(CONTROLS) ? target : null;
  }

  async function openPicture(picture) {
    const addresses = document.querySelector("meta[name=viewer]").content.split(" ");
    viewerLoaded ??= Promise.all(typeof zoom === "undefined" ? addresses.map(load) : []);
    // Without the viewer, the browser's own will do.
    const whole = picture.dataset.whole ? site.make("img", { src: picture.dataset.whole, alt: picture.alt }) : picture;
    Promise.all([viewerLoaded, whole.decode()]).then(() => zoom.open(whole), () => location.assign(whole.src));
  }

  // The small portraits beside posts open on a tap, but are not worth a stop for the Tab key.
  function letKeysReachPictures() {
    for (const picture of document.querySelectorAll(":is(.prose img, img.avatar.large):not([tabindex])")) {
      if (pictureAt(picture)) Object.assign(picture, { tabIndex: 0, role: "button", alt: picture.alt || "Portrait" });
    }
  }

  document.addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType !== "mouse"), true);
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "mouse") return;
    const link = target.closest(LINKS);
    if (link) soon(() => showCard(link));
    else if (shown && !shown.card.contains(target)) soon(hideCard);
    else clearTimeout(timer);
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(LINKS) && target.matches(":focus-visible")) showCard(target);
    else if (shown && target !== shown.link && !shown.card.contains(target)) hideCard();
  });
  document.addEventListener("click", async (event) => {
    const link = event.target.closest(LINKS);
    // A finger can't hover, so its first tap shows the card. The second follows the link.
    if (link && byTouch && event.detail && shown?.link !== link) {
      event.preventDefault();
      if (!(await showCard(link))) location.assign(link.getAttribute("href"));
      return;
    }
    if (!shown?.card.contains(event.target)) hideCard();
    if (pictureAt(event.target)) openPicture(event.target);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") hideCard();
    if (!["Enter", " "].includes(event.key) || !pictureAt(event.target)) return;
    event.preventDefault();
    openPicture(event.target);
  });
  letKeysReachPictures();
  new MutationObserver(letKeysReachPictures).observe(document.body, { childList: true, subtree: true });
}
