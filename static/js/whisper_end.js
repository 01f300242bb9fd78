// Says which words come after a /w and are not whispered. It asks the site nothing, so it works without a signal.
"use strict";
{
  const QUOTED_LENGTH = 40;
  const SECRET_TAGS = /\[ *(private|note|language)\b[^]*?\[ *\/ *\1 *\]/gi;
  // roll_readers.js says who will see a command. A line that starts with /me or /ooc is words.
  const COMMAND = /^(\/(?!(me|ooc)\b)|!r)/i;

  function firstLineAfterAWhisper(text) {
    const [, ...stretches] = text.replace(SECRET_TAGS, "").split(editor.WHISPER);
    const lines = stretches.join("\n").split("\n").map((line) => line.trim());
    return lines.find((line) => /[\p{L}\p{N}]/u.test(line) && !COMMAND.test(line));
  }

  function update(note) {
    const line = firstLineAfterAWhisper(note.closest("form").elements.text.value);
    note.hidden = !line;
    if (!line) return;
    const letters = [...line];
    const start = letters.slice(0, QUOTED_LENGTH).join("");
    note.querySelector("bdi").textContent = letters.length > QUOTED_LENGTH ? `${start}…` : start;
  }

  const updateAll = () => document.querySelectorAll("[data-whisper-end]").forEach(update);
  for (const name of ["input", "filled", "restored", "htmx:load"]) document.addEventListener(name, updateAll);
  updateAll();
}
