import { messageOf } from "../../../src/kernel/index.ts";
import { downloadSave } from "../download/index.ts";
import type { Saves } from "../saves/index.ts";
import type { Deps } from "./deps.ts";
import { button, element } from "./elements.ts";

const LONGEST_NAME = 40;

/** Saving, loading and deleting, and saves as files. */
export class SavesDialog {
  readonly element = element("dialog", { "aria-labelledby": "ink-saves" });
  readonly #deps: Deps;
  readonly #list = element("ul");
  readonly #status = element("p", { role: "status" });

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  open(): void {
    const { saves, word } = this.#deps;
    const picker = element("input", { type: "file", hidden: "" });
    picker.onchange = () =>
      this.#load(async () => saves.load((await saves.import((await picker.files?.[0]?.text()) ?? "")).id));
    const save = button(
      () => this.#change(() => saves.save(undefined, { name: this.#lastWords() }), word("saved")),
      word("save"),
    );
    save.className = "first";
    this.#status.textContent = "";
    this.#list.replaceChildren();
    this.element.replaceChildren(
      element("h2", { id: "ink-saves" }, word("saves")),
      element("p", {}, word("none")),
      save,
      this.#list,
      this.#status,
      element(
        "div",
        {},
        button(() => this.#change(() => this.#download()), word("export")),
        button(() => picker.click(), word("import")),
        button(() => this.element.close(), word("close")),
        picker,
      ),
    );
    this.element.showModal();
    this.#change(() => saves.flush());
  }

  /** A save is named after the line that it was made at. */
  #lastWords(): string | undefined {
    const { adventure, translate } = this.#deps;
    const last = adventure.happenings().findLast((happening) => happening.type !== "move");
    const text =
      last &&
      translate(last)
        .replace(/<\/?(i|em)>|\p{Cc}/gu, "")
        .trim();
    return text && text.length > LONGEST_NAME
      ? `${text.slice(0, LONGEST_NAME - 1).replace(/\s+\S*$|\p{Cs}$/u, "")}…`
      : text || undefined;
  }

  async #download(): Promise<void> {
    const { name, text } = await this.#deps.saves.export();
    downloadSave(name, text);
  }

  #load(work: () => Promise<unknown>): void {
    this.#change(() => work().then(() => this.element.close()));
  }

  #change(work: () => Promise<unknown>, done = ""): void {
    const { saves, word } = this.#deps;
    const say = (text: string): void => void Object.assign(this.#status, { textContent: text });
    work()
      .then(() => saves.list())
      .then((listings) => {
        this.#list.replaceChildren(...listings.map((listing) => this.#row(listing)));
        if (this.element.open && !this.element.contains(document.activeElement))
          this.element.querySelector("button")?.focus();
        say(done);
      })
      .catch((error: unknown) => say(`${word("failed")} ${messageOf(error)}`));
  }

  #row({ id, kind, savedAt, summary, problem }: Saves.Listing): HTMLElement {
    const { saves, word, locale } = this.#deps;
    const name = summary?.name ?? word(kind === "auto" ? "auto" : "slot");
    const when = new Date(savedAt).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
    const load = button(() => this.#load(() => saves.load(id)), word("load"));
    const remove = button(({ detail }) => {
      if (remove.textContent !== word("sure")) Object.assign(remove, { textContent: word("sure"), ariaLabel: null });
      else if (detail <= 1) this.#change(() => saves.remove(id));
    }, word("remove"));
    for (const one of [load, remove]) one.ariaLabel = `${one.textContent}: ${name}, ${when}`;
    const about = element("span", {}, name, element("small", {}, problem?.message ?? when));
    return element("li", {}, about, ...(summary ? [load] : []), ...(kind === "auto" ? [] : [remove]));
  }
}
