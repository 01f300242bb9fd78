// The page of a map: while a pin's form is open, a tap on the map puts the pin there.
"use strict";
{
  const frame = document.getElementById("map");
  const sheet = frame.querySelector(".map-sheet");
  const pinForm = () => document.getElementById("pin-form");
  const percent = (fraction) => Math.round(Math.min(1, Math.max(0, fraction)) * 10000) / 100;

  function drawPin() {
    if (!pinForm()) return;
    const { across, down } = pinForm().elements;
    document.getElementById("placing").setAttribute("x", `${Number(across.value)}%`);
    document.getElementById("placing").setAttribute("y", `${Number(down.value)}%`);
  }

  function placeAt(x, y) {
    if (!pinForm()) return;
    const { left, top, width, height } = sheet.getBoundingClientRect();
    pinForm().elements.across.value = percent((x - left) / width);
    pinForm().elements.down.value = percent((y - top) / height);
    drawPin();
  }

  zoom.attach(frame);
  drawPin();
  sheet.addEventListener("click", (event) => placeAt(event.x, event.y));
  frame.addEventListener("keydown", ({ key, target }) => {
    const { left, top, width, height } = frame.getBoundingClientRect();
    if (key === "Enter" && target === frame) placeAt(left + width / 2, top + height / 2);
  });
  document.addEventListener("input", drawPin);
  document.addEventListener("htmx:afterSettle", () => {
    drawPin();
    // What was pressed has gone. A field is not focused, as a phone's keyboard would cover the map.
    document.getElementById("pin-tools").focus({ preventScroll: true });
    if (!pinForm()?.querySelector(".field-error")) frame.scrollIntoView({ block: "nearest" });
  });
}
