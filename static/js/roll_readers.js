// Has the composer say who will see each roll, while its post holds both a secret and a command.
"use strict";
(() => {
  const PAUSE_MS = 1000;
  // These only spare the site a request for most posts. The site decides what is a secret and what is a command.
  const SECRET = /[/!](w|whisper|gm?r|gm.?roll)\b|\[ *(private|note|language)/i;
  const COMMAND = /(^|[\s\]])[/!](?!(w|whisper|me|ooc)\b)\p{L}|\[\[/iu;
  let timer = null;

  function update() {
    const note = document.getElementById("roll-readers");
    if (!note) return;
    const { text, "m-do": move } = note.closest("form").elements;
    if (SECRET.test(text.value) && (move?.value || COMMAND.test(text.value))) htmx.trigger(note, "reread");
    else note.replaceChildren();
  }

  function updateSoon() {
    clearTimeout(timer);
    timer = setTimeout(update, PAUSE_MS);
  }

  for (const name of ["input", "change", "recast", "restored"]) {
    document.addEventListener(name, (event) => {
      if (event.target.closest?.("#composer")) updateSoon();
    });
  }
  // The page may open with a draft.
  updateSoon();
})();
