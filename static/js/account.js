// A new account starts in its browser's time zone.
"use strict";
for (const field of document.querySelectorAll("input[type=hidden][name=timezone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
