// The toolbar and Ctrl+Enter, for any text area in a `[data-editor]`.
"use strict";
const editor = {
  // In an area that has not had the focus the caret is at the start, but nobody put it there.
  entered: new WeakSet(),

  enter(area) {
    if (!editor.entered.has(area)) area.setSelectionRange(area.value.length, area.value.length);
  },

  // Dice that are selected go between the brackets. Any other selection stays, and 2d6 follows it.
  addDice(area) {
    const chosen = area.value.slice(area.selectionStart, area.selectionEnd);
    if (/^\s*\d*d\d/i.test(chosen)) return editor.wrap(area, "[[", "]]");
    area.selectionStart = area.selectionEnd;
    editor.wrap(area, /\S$/.test(chosen) ? " [[2d6" : "[[2d6", "]]");
  },

  // `insertText` keeps the browser's undo history, which setting the value would wipe.
  replace(area, start, end, text) {
    area.focus();
    area.setSelectionRange(start, end);
    if (document.execCommand("insertText", false, text)) return;
    area.setRangeText(text, start, end, "end");
    area.dispatchEvent(new Event("input", { bubbles: true }));
  },

  // Spaces at either end of the selection stay outside, because Markdown does not read "** bold **" as bold.
  wrap(area, before, after) {
    const chosen = area.value.slice(area.selectionStart, area.selectionEnd);
    const start = area.selectionStart + chosen.length - chosen.trimStart().length;
    const words = chosen.trim();
    editor.replace(area, start, start + words.length, before + words + after);
    area.setSelectionRange(start + before.length, start + before.length + words.length);
  },

  // A /w and the lines that go on with it. `threads.markup.whispers` has the whole rule.
  WHISPER: /^[^\p{L}\n]*[/!／](?:w|whisper)[\s:@"“].*(?:\n(?!(?:[^\S\n]|>)*(?:$|\/)).*)*/gimu,

  // Where the /w that holds the caret ends, or null if there is none.
  whisperEnd(area) {
    for (const { index, 0: whisper } of area.value.matchAll(editor.WHISPER)) {
      const end = index + whisper.length;
      // On the empty line under a whisper, whatever is typed goes on with it.
      const reach = area.value.slice(end, end + 2).trim() ? end : end + 1;
      if (index < area.selectionEnd && area.selectionEnd <= reach) return end;
    }
    return null;
  },

  // A picture that is added to a whisper is part of the secret.
  addPicture(area, markup) {
    editor.enter(area);
    const end = editor.whisperEnd(area);
    if (end === null) editor.addBlock(area, markup);
    else editor.replace(area, end, end, `\n${markup.trim()}`);
  },

  // Adds the text at the caret as a paragraph of its own, with a blank line on each side.
  // A blank line ends a whisper and would publish the rest of it, so there the text goes after the whisper.
  addBlock(area, text) {
    editor.enter(area);
    const before = area.value.slice(0, editor.whisperEnd(area) ?? area.selectionEnd);
    let gap = "\n\n";
    if (!before || before.endsWith("\n\n")) gap = "";
    else if (before.endsWith("\n")) gap = "\n";
    editor.replace(area, before.length, before.length, `${gap}${text.trim()}\n\n`);
  },

  areaOf: (element) => element.closest("[data-editor]").querySelector("textarea"),
};

document.addEventListener("focusin", ({ target }) => editor.entered.add(target));

document.addEventListener("click", ({ target }) => {
  const tool = target.closest("[data-before]");
  if (tool) {
    tool.closest("details.menu")?.removeAttribute("open");
    const area = editor.areaOf(tool);
    editor.enter(area);
    if (tool.dataset.before === "[[2d6") editor.addDice(area);
    else editor.wrap(area, tool.dataset.before, tool.dataset.after);
  }
  // A command that is put in the text leaves the picker, or the move would be made twice.
  const command = target.closest("[data-insert]")?.dataset.insert;
  if (command) {
    const { text, "m-do": move } = target.form.elements;
    move.value = "";
    editor.addBlock(text, command);
    move.dispatchEvent(new Event("change", { bubbles: true }));
  }
  const hiddenFileInput = target.closest("[data-picture]")?.nextElementSibling;
  hiddenFileInput?.click();
});

document.addEventListener("keydown", (event) => {
  const area = event.target;
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !area.matches("[data-editor] textarea")) return;
  if (event.key === "Enter") area.form.querySelector("button.primary").click();
  else if (event.key === "b") editor.wrap(area, "**", "**");
  else if (event.key === "i") editor.wrap(area, "*", "*");
  else return;
  event.preventDefault();
});

(() => {
  // The text areas that a picture is on its way to, each once for every picture.
  const awaiting = [];

  async function upload(area, file) {
    const box = area.closest("[data-editor]");
    const status = box.querySelector("[data-editor-status]");
    const body = new FormData();
    body.append("picture", file);
    status.className = "help";
    status.textContent = "Sending the picture…";
    awaiting.push(area);
    const reply = await site.post(box.dataset.pictures, body);
    awaiting.splice(awaiting.indexOf(area), 1);
    if (reply.ok) {
      const markup = await reply.text();
      status.textContent = "";
      if (area.isConnected) editor.addPicture(area, markup);
      return;
    }
    const refusal = reply.status === 422 ? await reply.text() : "";
    status.textContent = refusal;
    if (refusal) status.className = "field-error";
    else site.trouble(reply.status);
  }

  // On the window and in the capturing phase, so that a "no" stops the form before anything else has seen it.
  addEventListener("submit", (event) => {
    if (!event.submitter?.matches(".primary") || !awaiting.some((area) => area.form === event.target)) return;
    if (confirm("Your picture is still on its way. Send this without it?")) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  document.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-picture] + input") || !target.files.length) return;
    upload(editor.areaOf(target), target.files[0]).finally(() => {
      target.value = ""; // Or choosing the same file again would not count as a change.
    });
  });

  document.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    // A word processor offers a picture of the text beside the text itself.
    if (!files.length || types.includes("text/plain") || !event.target.matches("[data-editor] textarea")) return;
    event.preventDefault();
    upload(event.target, files[0]);
  });
})();

// After Ctrl+Enter the reason for a refusal can be below the screen, under a long text or an open picker.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "composer-notes") target.firstElementChild?.scrollIntoView({ block: "nearest" });
});
