// Offers commands after a "/" that starts a line, and names after an "@".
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
    const { area, start, found } = open;
    close();
    editor.replace(area, start, area.selectionEnd, `${found[index].text} `);
  }

  function begun(area) {
    const line = area.value.slice(0, area.selectionEnd).split("\n").pop();
    return (line.match(/^(\/[\p{L}\p{N}-]*)$/u) || line.match(/(?:^|[\s(])(@"?[\p{L}\p{M}\p{N}'-]*)$/u))?.[1];
  }

  async function offer(area) {
    const words = begun(area) && (await wordsFor(area));
    const typed = begun(area);
    close();
    if (!typed || !words || document.activeElement !== area) return;
    const stem = fold(typed.slice(1).replace('"', ""));
    const rank = (word) => ` ${fold(word.text.replace(/^[/@]"?/, ""))} ${fold(word.hint)}`.indexOf(` ${stem}`);
    const found = (words[typed[0]] || []).filter((word) => rank(word) >= 0).sort((a, b) => rank(a) - rank(b)).slice(0, 7);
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
    area.after(list);
    area.setAttribute("aria-controls", list.id);
    open = { area, list, found, start: area.selectionEnd - typed.length };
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
