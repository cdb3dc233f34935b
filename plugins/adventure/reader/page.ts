import { holds, type Spoken, spoken } from "../../../src/adventure/index.ts";
import type { Deps } from "./deps.ts";
import { button, element, prose } from "./elements.ts";

/** How much of the last passage stays in sight above a new one. */
const OVERLAP = 96;

/** The text so far, a passage for each choice, and what can be chosen now. */
export class Page {
  readonly element: HTMLElement;
  readonly #deps: Deps;
  readonly #header = element("header");
  readonly #log = element("div", { role: "log", "aria-live": "polite" });
  readonly #choices = element("div", { role: "group", tabindex: "-1", class: "choices" });
  /** The text of each passage on the page. */
  readonly #shown = new WeakMap<Element, string>();

  constructor(deps: Deps) {
    this.#deps = deps;
    this.element = element("main", { tabindex: "0" }, this.#header, this.#log, this.#choices);
  }

  show(title: string): void {
    const { adventure, word } = this.#deps;
    const author = adventure.program.spec.story?.author;
    this.#header.replaceChildren(element("h1", {}, title), ...(author ? [element("p", {}, author)] : []));
    this.#log.ariaLabel = word("story");
    this.#choices.ariaLabel = word("choices");
    const chosen = this.#choices.contains(document.activeElement);
    this.#showPassages();
    this.#choices.replaceChildren(this.#next());
    // The button that was pressed has gone, and the focus would fall back to the top of the page.
    if (chosen) this.#choices.focus({ preventScroll: true });
    const latest = this.#log.children.length > 1 ? (this.#log.lastElementChild as HTMLElement) : undefined;
    this.element.scrollTo({ top: latest ? latest.offsetTop - OVERLAP : 0 });
  }

  /** Picks the choice at a position, counted from 1. */
  pick(position: number): void {
    this.#choices.querySelectorAll("button")[position - 1]?.click();
  }

  /** Passages that are on the page stay, so that a screen reader hears only what is new. */
  #showPassages(): void {
    const { adventure, translate } = this.#deps;
    const passages: string[][] = [[]];
    for (const happening of adventure.happenings()) {
      if (happening.type === "move") passages.push([]);
      else passages.at(-1)?.push(translate(happening as Spoken));
    }
    const wanted = passages.filter((lines) => lines.length > 0);
    const old = [...this.#log.children];
    const differs = old.findIndex((section, index) => this.#shown.get(section) !== wanted[index]?.join("\n"));
    for (const section of differs < 0 ? [] : old.splice(differs)) section.remove();
    for (const lines of wanted.slice(old.length)) {
      const section = element("section", {}, ...lines.map((line) => element("p", { dir: "auto" }, ...prose(line))));
      this.#shown.set(section, lines.join("\n"));
      this.#log.append(section);
    }
  }

  #next(): HTMLElement {
    const { adventure, translate, word, attempt } = this.#deps;
    const [waiting, facts] = [adventure.waiting(), adventure.facts()];
    const offered = waiting?.op === "menu" ? waiting.choices.filter((choice) => holds(choice.offered, facts)) : [];
    if (offered.length === 0) return element("p", { class: "last" }, word(waiting?.op === "ended" ? "end" : "stuck"));
    const items = offered.map(({ id, line }) => {
      // The second click of a double one was not meant for the choice that has come up under it.
      const choose = ({ detail }: MouseEvent): void =>
        void (detail <= 1 && attempt(() => adventure.play([`choose ${id}`])));
      return element("li", { dir: "auto" }, button(choose, ...prose(translate(spoken(line, facts)) || "…")));
    });
    return element("ol", {}, ...items);
  }
}
