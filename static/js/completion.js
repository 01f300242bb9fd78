// Offers commands after a "/" that starts a line, and names after an "@" or where a secret wants its readers.
"use strict";
(() => {
  const known = new Map();
  let open = null;

  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("-", " ").toLowerCase();

  function wordsFor(area) {
    const url = area.closest("[data-editor]").dataset.words;
    if (!known.has(url)) {
      const asked = fetch(url, { headers: { "HX-Request": "true" } }).then((reply) => reply.json());
      known.set(url, asked.catch(() => (known.delete(url), {})));
    }
    return known.get(url);
  }

  function close() {
    open?.list.remove();
    open?.area.removeAttribute("aria-activedescendant");
    open?.area.removeAttribute("aria-controls");
    open = null;
  }

  function highlight(index) {
    const items = [...open.list.children];
    open.index = (index + items.length) % items.length;
    items.forEach((item, n) => item.setAttribute("aria-selected", n === open.index));
    open.area.setAttribute("aria-activedescendant", items[open.index].id);
  }

  function accept(index) {
    const { area, start, found, after } = open;
    close();
    editor.replace(area, start, area.selectionEnd, found[index].text + after);
  }

  // What is being typed at the caret: which list it is from, whether it has that list's sign, and what follows it.
  function begun(area) {
    const line = area.value.slice(0, area.selectionEnd).split("\n").pop();
    const signed = line.match(/^(\/[\p{L}\p{N}-]*)$/u) || line.match(/(?:^|[\s(])(@"?[\p{L}\p{M}\p{N}'-]*)$/u);
    if (signed) return { typed: signed[1], sign: signed[1][0], after: " " };
    const reader = line.match(/(?:^(\/w(?:hisper)? )|\[(?:private|note)=(?:[^\]]*, ?)?)([\p{L}\p{M}\p{N}'-]*)$/iu);
    return reader && { typed: reader[2], sign: "@", bare: true, after: reader[1] ? " " : "" };
  }

  // How far below the editor's top the caret's line ends, measured on an unseen copy of the text.
  function caretDepth(area) {
    const { font, padding } = getComputedStyle(area);
    const copy = site.make("div", { className: "text-copy" }, `${area.value.slice(0, area.selectionEnd)}\u200b`);
    Object.assign(copy.style, { font, padding, width: `${area.clientWidth}px` });
    area.after(copy);
    const depth = copy.offsetHeight - area.scrollTop;
    copy.remove();
    return area.offsetTop + Math.min(depth, area.offsetHeight);
  }

  async function offer(area) {
    const words = begun(area) && (await wordsFor(area));
    const { typed, sign, bare, after } = begun(area) || {};
    close();
    if (!sign || !words || document.activeElement !== area) return;
    const stem = fold(typed.replace(/^[/@]"?/, ""));
    const rank = (word) => ` ${fold(word.text.replace(/^[/@]"?/, ""))} ${fold(word.hint)}`.indexOf(` ${stem}`);
    const found = (words[sign] || []).filter((word) => rank(word) >= 0).sort((a, b) => rank(a) - rank(b)).slice(0, 7)
      .map((word) => (bare ? { ...word, text: word.text.slice(1) } : word));
    if (!found.length) return;
    const items = found.map((word, n) => {
      const item = site.make("li", { id: `completion-${n}` }, site.make("b", {}, word.text), " ", word.hint);
      item.setAttribute("role", "option");
      item.onmousedown = (event) => (event.preventDefault(), accept(n));
      return item;
    });
    const list = site.make("ul", { id: "completion", className: "completion" }, ...items);
    list.setAttribute("role", "listbox");
    list.setAttribute("aria-label", "Suggestions");
    list.style.top = `${caretDepth(area)}px`;
    area.after(list);
    area.setAttribute("aria-controls", list.id);
    open = { area, list, found, after, start: area.selectionEnd - typed.length };
    highlight(0);
  }

  document.addEventListener("input", ({ target }) => target.matches("[data-editor] textarea") && offer(target));
  document.addEventListener("recast", () => known.clear());
  document.addEventListener("focusout", close);
  document.addEventListener("click", close);
  document.addEventListener("keydown", (event) => {
    if (!open || event.isComposing || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "ArrowDown") highlight(open.index + 1);
    else if (event.key === "ArrowUp") highlight(open.index - 1);
    else if (event.key === "Enter" || event.key === "Tab") accept(open.index);
    else if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) return close();
    else return;
    event.preventDefault();
  });
})();
