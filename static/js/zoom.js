// Panning and zooming a picture, by finger, mouse, buttons and keys. It needs vendor/panzoom.min.js and css/maps.css.
"use strict";
const zoom = (() => {
  const PAN_PIXELS = 80;
  // A press that moves further than this is a drag, and not a tap.
  const TAP_PIXELS = 8;
  const DIRECTIONS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

  function button(text, label, onclick) {
    return site.make("button", { type: "button", ariaLabel: label, title: label, onclick }, text);
  }

  // `frame` holds .zoom-canvas > .map-sheet > img.
  function attach(frame) {
    const canvas = frame.querySelector(".zoom-canvas");
    const sheet = frame.querySelector(".map-sheet");
    const picture = sheet.querySelector("img");
    const [width, height] = ["width", "height"].map((side) => Number(picture.getAttribute(side)));
    frame.classList.add("zooms");
    frame.style.setProperty("--shape", width / height);
    const view = Panzoom(canvas, { contain: "outside", minScale: 1, maxScale: 16, step: 0.6, pinchAndPan: true });

    const zoomIn = () => view.zoomIn({ animate: false });
    const zoomOut = () => view.zoomOut({ animate: false });
    const showAll = () => view.reset({ animate: false });
    const buttons = [button("+", "Zoom in", zoomIn), button("−", "Zoom out", zoomOut), button("⤢", "Show all", showAll)];
    frame.append(site.make("div", { className: "zoom-buttons" }, ...buttons));
    Object.assign(frame, { tabIndex: 0, role: "group", ariaLabel: "Arrow keys move the picture. Plus and minus zoom." });

    frame.addEventListener("wheel", (event) => view.zoomWithWheel(event, { step: 0.3 }), { passive: false });
    frame.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const step = PAN_PIXELS / view.getScale();
      const direction = DIRECTIONS[event.key];
      if (direction) view.pan(direction[0] * step, direction[1] * step, { relative: true });
      else if (["+", "="].includes(event.key)) zoomIn();
      else if (event.key === "-") zoomOut();
      else if (event.key === "0") showAll();
      else return;
      event.preventDefault();
    });
    canvas.addEventListener("panzoomchange", ({ detail: { scale } }) => {
      frame.style.setProperty("--zoom", scale);
      frame.classList.toggle("close", scale > 1.7);
      const isBlurred = scale > 1 && sheet.offsetWidth * scale * devicePixelRatio > width;
      if (isBlurred && picture.dataset.large) {
        // The small copy stays on show until the large one has arrived.
        picture.src = picture.dataset.large;
        delete picture.dataset.large;
      }
    });

    let pressed = null;
    frame.addEventListener("pointerdown", (event) => (pressed = event), true);
    frame.addEventListener("click", (event) => {
      const moved = pressed && event.detail && Math.hypot(event.x - pressed.x, event.y - pressed.y);
      if (!(moved > TAP_PIXELS)) return;
      event.preventDefault();
      event.stopPropagation();
    }, true);
    return view;
  }

  // Shows a picture of the page over all of it.
  function open(original) {
    const { naturalWidth: width, naturalHeight: height, currentSrc: src, alt } = original;
    if (!width || document.querySelector("dialog.viewer")) return;
    const sheet = site.make("div", { className: "map-sheet" }, site.make("img", { src, alt, width, height }));
    sheet.style.maxWidth = `${2 * width}px`;
    const frame = site.make("div", { className: "zoom" }, site.make("div", { className: "zoom-canvas" }, sheet));
    const dialog = site.make("dialog", { className: "viewer", ariaLabel: alt || "Picture" }, frame);
    const close = button("✕", "Close", () => dialog.close());
    close.className = "viewer-close";
    dialog.append(close);
    document.body.append(dialog);
    dialog.showModal();
    const view = attach(frame);
    frame.focus();
    dialog.onclick = ({ target }) => target.matches(".zoom-canvas") && dialog.close();
    dialog.onclose = () => {
      view.destroy();
      dialog.remove();
    };
  }

  return { attach, open };
})();
