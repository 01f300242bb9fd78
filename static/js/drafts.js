// Saves a `form[data-draft]` as it is written. Until the site has taken it, kept.js holds it in this browser.
// The form's field `base` lists the versions of the text that it may replace. The site refuses to replace any other.
"use strict";
(() => {
  const PAUSE_MS = 1200;
  const RETRY_MS = 15_000;
  // Browsers refuse to keep a request alive past the page if it is over 64 KB.
  const MOST_KEPT_ALIVE = 60_000;
  const drafts = new WeakMap();
  const draftOf = (form) => drafts.get(form) ?? drafts.set(form, new Draft(form)).get(form);
  const everyDraft = () => [...document.querySelectorAll("form[data-draft]")].map(draftOf);
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  // CRC-32, as in `threads.drafts.version_of`.
  function versionOf(text) {
    let crc = -1;
    for (const byte of new TextEncoder().encode(text)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return String(~crc >>> 0);
  }

  class Draft {
    timer = null;
    unsaved = false;
    saving = false;
    posting = false;
    // Another page has been asked for since the last change.
    departing = false;
    // Counts changes, so that an answer to an earlier state can be told.
    changes = 0;
    // The notice that offers a choice of texts, and the site's copy that it shows.
    choice = null;
    offered = null;

    constructor(form) {
      this.form = form;
      this.fields = form.elements;
    }

    get seen() {
      return this.fields.seen ?? this.fields.since ?? {};
    }

    say(words) {
      this.form.querySelector("[data-draft-status]").textContent = words;
    }

    saveIn(ms) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.save(), ms);
    }

    changed(ms = PAUSE_MS) {
      this.changes++;
      this.departing = false;
      this.unsaved = true;
      kept.keep(this.form);
      this.say("");
      this.saveIn(ms);
    }

    settled() {
      this.unsaved = false;
      kept.forget(this.form);
      this.choice?.remove();
    }

    // The site may take this text and its answer be lost, so from now on it counts as a version of this form's.
    aboutToSend() {
      const { base, text } = this.fields;
      base.value = [...new Set([...base.value.split(" "), versionOf(text.value)])].join(" ");
      kept.keep(this.form);
    }

    async save(leaving = false) {
      if (!this.unsaved || !this.form.isConnected) return;
      if (this.posting || (this.saving && !leaving)) return this.saveIn(PAUSE_MS);
      clearTimeout(this.timer);
      this.aboutToSend();
      const { changes } = this;
      const body = new URLSearchParams([...new FormData(this.form)].filter(([, value]) => typeof value === "string"));
      body.delete("csrfmiddlewaretoken");
      this.saving = true;
      const reply = await site.post(this.form.dataset.draft, body, {
        keepalive: String(body).length < MOST_KEPT_ALIVE,
        signal: AbortSignal.timeout(2 * RETRY_MS),
      });
      const answer = reply.status ? await reply.text().catch(() => "") : "";
      this.saving = false;
      if (changes !== this.changes || !this.unsaved || this.posting) return;
      if (reply.status === 204) {
        if (reply.headers.has("Draft-Posted")) this.clearPosted(reply.headers.get("Draft-Posted"));
        else this.say(this.fields.text.value.trim() ? "Saved" : "");
        this.fields.base.value = versionOf(this.fields.text.value);
        if (reply.headers.has("Draft-Version")) this.fields.base.value = reply.headers.get("Draft-Version");
        this.settled();
        // The page that is on its way may have been drawn before this save arrived.
        if (this.departing && this.fields.text.value) kept.keep(this.form);
      } else if (reply.status === 412 && answer) {
        this.offerChoice(JSON.parse(answer));
      } else if (reply.status === 422) {
        this.say(answer);
      } else {
        this.say("Kept in this browser only");
        if (reply.status === 401) site.trouble(401);
        this.saveIn(RETRY_MS);
      }
    }

    clearPosted(seen) {
      this.fill({ text: "", move: [] });
      for (const tick of this.form.querySelectorAll("[type=checkbox]")) tick.checked = false;
      (this.fields.token ?? this.fields.key).value = Math.random().toString(36).slice(2);
      if (seen) this.seen.value = seen;
      this.say("That was posted");
      site.trouble(null);
      htmx.trigger(document, "played");
    }

    fill({ text, persona, move }) {
      const picker = this.form.querySelector("#picker");
      const voice = [...(this.fields.persona?.options ?? [])].find((option) => +option.value === +persona);
      const before = kept.read(this.form);
      if (before.text !== text) this.fields.text.value = text;
      htmx.trigger(this.fields.text, "filled");
      if (voice && persona !== null) voice.selected = true;
      if (!picker || !move) return;
      if (same([...move].sort(), before.move.sort()) && kept.read(this.form).persona === before.persona) return;
      // These stand in for the picker's controls until it has been drawn again from them.
      picker.replaceChildren(...move.map(([name, value]) => site.make("input", { type: "hidden", name, value })));
      htmx.trigger(this.form, "recast");
    }

    // Takes up the site's copy, which is `pages.scene.drafts.as_json`.
    adopt(saved, shown = saved) {
      this.fields.base.value = saved.version;
      if (saved.seen) this.seen.value = saved.seen;
      this.fill(shown);
    }

    offerChoice(saved) {
      this.say("Kept in this browser only");
      // Drawing the same choice again would take a button from under the writer's finger.
      if (this.choice?.isConnected && same(saved, this.offered)) return;
      this.offered = saved;
      const button = (words, change) => {
        const onclick = () => {
          this.adopt(saved, change(kept.read(this.form)));
          this.choice.remove();
          this.fields.text.focus();
          this.changed(0);
        };
        return site.make("button", { type: "button", className: "small", onclick }, words);
      };
      let words = "This was changed in another tab or device, where it says:";
      let buttons = [
        button("Keep both", (mine) => ({ ...mine, text: `${saved.text.trimEnd()}\n\n${mine.text}` })),
        button("Keep this one", (mine) => mine),
        button("Use the other", () => saved),
      ];
      if (!saved.text) {
        words = "You have posted here since this was begun. If it still needs a move, pick that again.";
        buttons = [button("Keep this text", (mine) => mine), button("Discard it", () => saved)];
        this.fill({ ...kept.read(this.form), move: [] });
        kept.keep(this.form);
      }
      this.choice?.remove();
      this.choice = site.make(
        "div",
        { className: "notice warn stack tight", role: "alert" },
        site.make("p", {}, site.make("b", {}, words)),
        site.make("p", { className: "lines", dir: "auto" }, saved.text),
        site.make("p", { className: "row" }, ...buttons),
      );
      this.fields.text.closest(".editor, .field").after(this.choice);
    }

    // A tab that was left open takes up what was written elsewhere. With unsaved text of its own, it tries to save.
    async catchUp() {
      // A move that was chosen out of the site's reach still stands over the last one's rule and questions.
      const { "m-do": chosen, "m-for": drawn } = this.fields;
      if (chosen && chosen.value !== (drawn?.value ?? "")) htmx.trigger(this.form, "recast");
      if (this.unsaved) return this.save();
      const { changes } = this;
      const reply = await site.get(`${this.form.dataset.saved}?seen=${this.seen.value ?? ""}`);
      const saved = reply.ok && (await reply.json().catch(() => null));
      if (!saved || changes !== this.changes || this.posting) return;
      if (saved.text.trim() !== this.fields.text.value.trim()) this.say("Changed in another tab or device");
      this.adopt(saved);
    }
  }

  function on(name, action, capture = false) {
    const listener = (event) => {
      if (event.target.matches?.("form[data-draft]")) action(draftOf(event.target), event.detail);
    };
    document.addEventListener(name, listener, capture);
  }

  for (const name of ["input", "change"]) {
    document.addEventListener(name, ({ target }) => {
      const form = target.closest("form[data-draft]");
      // A text box sends "change" on losing the focus, long after its "input".
      if (form && (name === "input" || target.matches("select"))) draftOf(form).changed();
    });
  }
  on("restored", (draft, entry) => {
    // A move that was just started from a sheet is newer than the one that this browser kept.
    const isPicked = new URLSearchParams(location.search).has("picked");
    draft.fill(isPicked ? { text: entry.text, persona: null } : entry);
    draft.changed(0);
  });
  on("submit", (draft) => {
    draft.changed();
    draft.aboutToSend();
  }, true);
  // A question that the post answers takes what stands in its own box along.
  function tickedQuestions(form) {
    const ticked = new FormData(form).getAll("answers");
    return [...document.querySelectorAll("[data-question]")].filter((box) => ticked.includes(box.dataset.question));
  }
  on("htmx:configRequest", ({ form }, { parameters }) => {
    for (const box of tickedQuestions(form)) parameters[`answer-${box.dataset.question}`] = box.elements.text.value;
  });
  on("taken", (draft, { refused }) => {
    draft.settled();
    if (refused) return;
    for (const box of tickedQuestions(draft.form)) {
      box.elements.text.value = "";
      kept.forget(box);
    }
  });
  on("htmx:beforeRequest", (draft, { xhr }) => {
    draft.posting = true;
    // A post that succeeds replaces the form, which would lose anything typed while it was on its way.
    draft.fields.text.readOnly = true;
    xhr.addEventListener("loadend", () => {
      draft.posting = false;
      draft.fields.text.readOnly = false;
      draft.saveIn(xhr.status ? PAUSE_MS : RETRY_MS);
    });
  });

  const catchUp = () => everyDraft().forEach((draft) => draft.catchUp());
  addEventListener("beforeunload", () => {
    for (const draft of everyDraft()) draft.departing = true;
  });
  addEventListener("focus", catchUp);
  addEventListener("online", catchUp);
  document.addEventListener("new-posts", catchUp);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp();
    else everyDraft().forEach((draft) => draft.save(true));
  });

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-quote]");
    const area = document.getElementById("composer")?.elements.text;
    if (!link || !area) return;
    event.preventDefault();
    link.closest("details").open = false;
    const reply = await site.get(link.href);
    if (reply.ok) editor.addBlock(area, await reply.text());
    else site.trouble(reply.status);
  });
})();
