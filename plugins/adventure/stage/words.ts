import { type Facts, type Named, nameOf, type Spoken } from "../../../src/adventure/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import type { Translator } from "./types.ts";

/** Puts lines and names into the player's language. */
export class Words {
  translator: Translator | undefined;
  readonly #i18n: I18n.Api;

  constructor(i18n: I18n.Api) {
    this.#i18n = i18n;
  }

  translate(line: Spoken): string {
    const { id, text, values = {} } = line;
    const own = this.translator?.(line);
    if (own !== undefined || !this.#i18n.has(id)) return own ?? text;
    const params = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? ""]));
    if (line.item) params.item = this.translate(line.item);
    return this.#i18n.plain({ key: id, params });
  }

  nameOf(named: Named, facts: Facts): string {
    return this.translate(nameOf(named, facts));
  }
}
