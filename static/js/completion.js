// Offers commands after a "/" that starts a line, names after an "@" or where a secret wants its readers, and pages
// after "[[".
"use strict";
(() => {
  const MOST_SUGGESTIONS = 7;
  // What can stand before the caret: "/act-un", "hello @Ve", and "/w Ve" or "[private=GM, Ve".
  const COMMAND = /^(\/[\p{L}\p{N}-]*)$/u;
  const MENTION = /(?:^|[\s(])(@"?[\p{L}\p{M}\p{N}'-]*)$/u;
  const READER = /(?:^(\/w(?:hisper)? )|\[(?:private|note)=(?:[^\]]*, ?)?)([\p{L}\p{M}\p{N}'-]*)$/iu;
  // "[[the old w", but not the start of dice
  const PAGE = /(\[\[(?![\d(+-]|d[\d%]|[bw]\[)[^[\]|]{0,80})$/iu;

  // The site's commands and names, as a promise for each address.
  const known = new Map();
  // The list of suggestions that is showing, if any.
  let open = null;

  // Accents, quotes, hyphens and capitals make no difference to a match.
  const fold = (text) => text.normalize("NFKD").replace(/[\p{M}'’"“”]/gu, "").replaceAll("-", " ").toLowerCase();
  const withoutSign = (text) => text.replace(/^(?:[/@]"?|\[\[)/, "");

  async function fetchWords(url) {
    try {
      const reply = await fetch(url, { headers: { "HX-Request": "true" } });
      return await reply.json();
    } catch {
      known.delete(url); // The next key press tries again.
      return {};
    }
  }

  function wordsFor(area) {
    const url = area.closest("[data-editor]").dataset.words;
    if (!known.has(url)) known.set(url, fetchWords(url));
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
    const { area, start, suggestions, after } = open;
    close();
    const { text } = suggestions[index];
    // Some keyboards close brackets as they are opened.
    const isClosed = text.endsWith("]]") && area.value.startsWith("]]", area.selectionEnd);
    editor.replace(area, start, area.selectionEnd + (isClosed ? 2 : 0), text + after);
  }

  // What is being typed at the caret, or null. `sign` names the list to suggest from, `bare` says to leave the sign
  // off, and `after` goes after the word that is chosen.
  function begun(area) {
    const line = area.value.slice(0, area.selectionEnd).split("\n").pop();
    const page = line.match(PAGE);
    if (page) return { typed: page[1], sign: "[[", after: "" };
    const signed = line.match(COMMAND) || line.match(MENTION);
    if (signed) return { typed: signed[1], sign: signed[1][0], after: " " };
    const reader = line.match(READER);
    if (!reader) return null;
    const [, whisperCommand, typed] = reader;
    return { typed, sign: "@", bare: true, after: whisperCommand ? " " : "" };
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

  // The entries with a word that starts as typed, in their text or their hint. The earlier the word, the better.
  function bestMatches(entries, typed) {
    const stem = fold(withoutSign(typed));
    const rank = (entry) => ` ${fold(withoutSign(entry.text))} ${fold(entry.hint)}`.indexOf(` ${stem}`);
    const matches = entries.filter((entry) => rank(entry) >= 0);
    matches.sort((a, b) => rank(a) - rank(b));
    return matches.slice(0, MOST_SUGGESTIONS);
  }

  function listItem(suggestion, index) {
    const text = site.make("b", {}, suggestion.name ?? suggestion.text);
    const item = site.make("li", { id: `completion-${index}` }, text, " ", suggestion.hint);
    item.setAttribute("role", "option");
    item.onmousedown = (event) => {
      event.preventDefault(); // The text area keeps the focus.
      accept(index);
    };
    return item;
  }

  async function offer(area) {
    if (!begun(area)) return close();
    const words = await wordsFor(area);
    // More may have been typed while the words were fetched.
    const typing = begun(area);
    close();
    if (!typing || !words || document.activeElement !== area) return;
    const { typed, sign, bare, after } = typing;
    let suggestions = bestMatches(words[sign] || [], typed);
    if (!suggestions.length) return;
    if (bare) suggestions = suggestions.map((entry) => ({ ...entry, text: entry.text.slice(1) }));

    const list = site.make("ul", { id: "completion", className: "completion" }, ...suggestions.map(listItem));
    list.setAttribute("role", "listbox");
    list.setAttribute("aria-label", "Suggestions");
    list.style.top = `${caretDepth(area)}px`;
    area.after(list);
    // On a phone, the caret's line is often the last one above the keyboard or the bar.
    list.scrollIntoView({ block: "nearest" });
    area.setAttribute("aria-controls", list.id);
    open = { area, list, suggestions, after, start: area.selectionEnd - typed.length };
    highlight(0);
  }

  document.addEventListener("input", ({ target }) => {
    if (target.matches("[data-editor] textarea")) offer(target);
  });
  // The site sends "recast" when the cast has changed.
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
