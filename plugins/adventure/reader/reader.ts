import { type Core, messageOf } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { I18n } from "../../screen/i18n/index.ts";
import { TITLE_ID } from "../menus/index.ts";
import type { Saves } from "../saves/index.ts";
import type { Deps } from "./deps.ts";
import { button, element } from "./elements.ts";
import { readerWords, type Word } from "./messages.ts";
import { Page } from "./page.ts";
import { SavesDialog } from "./saves-dialog.ts";
import { STYLE } from "./style.ts";
import { type Sound, Voices } from "./voices.ts";

type Given = Pick<Deps, "adventure" | "saves"> & {
  readonly core: Core<Flow.Events & Saves.Events & I18n.Events>;
  readonly i18n: I18n.Api;
  readonly sound: Sound | undefined;
};

const AFTER: Partial<Record<Saves.Events["saves:loaded"]["cause"], Word>> = {
  load: "loaded",
  rewind: "rewound",
  new: "restarted",
};

/** Puts the reading screen on the page, and returns how to take it away. */
export function mountReader({ core, adventure, saves, i18n, sound }: Given): () => void {
  const status = element("div", { role: "status" });
  const deps: Deps = {
    adventure,
    saves,
    locale: () => i18n.locale(),
    word: (word) => deps.translate({ id: `inkgate.reader.${word}`, text: readerWords[`inkgate.reader.${word}`] }),
    translate: ({ id, text, values }) =>
      i18n.has(id) ? i18n.plain({ key: id, params: (values ?? {}) as I18n.Params }) : text,
    tell: (text, ...actions) => status.replaceChildren(...(text ? [text, ...actions] : [])),
    attempt: (work) => void work().catch((error: unknown) => deps.tell(`${word("failed")} ${messageOf(error)}`)),
  };
  const { word, tell, attempt } = deps;
  const [page, dialog] = [new Page(deps), new SavesDialog(deps)];
  const back = button(() => attempt(() => saves.rewind()));
  const open = button(() => dialog.open());
  const restart = button(() => attempt(() => saves.newGame()));
  const voices = new Voices(deps, sound);
  const mute = button(() => {
    voices.toggle();
    showVoices();
  });
  mute.hidden = true;
  const languages = languagePicker(deps, i18n);
  const bar = element("nav", {}, back, open, restart, mute, languages);
  const root = element("div", { class: "ink" }, element("style", {}, STYLE), bar, page.element, status, dialog.element);

  let asked = false;
  function show(): void {
    asked = false;
    if (saves.busy()) return;
    const title = deps.translate({ id: TITLE_ID, text: adventure.program.spec.story?.title ?? "" });
    Object.assign(back, { textContent: word("back"), ariaDisabled: String(!saves.canRewind()) });
    [open.textContent, restart.textContent] = [word("saves"), word("restart")];
    Object.assign(languages, { value: i18n.locale(), ariaLabel: word("language") });
    [document.title, document.documentElement.lang] = [title, i18n.locale()];
    page.show(title);
    showVoices();
  }
  function showVoices(): void {
    voices.follow();
    Object.assign(mute, { textContent: word(voices.on ? "voicesOff" : "voicesOn"), hidden: !voices.offered });
  }
  /** A load passes many menus, of which only the last is shown. */
  function showSoon(): void {
    if (!asked) setTimeout(show);
    asked = true;
  }
  function onKey({ key, repeat, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
    if (/^[1-9]$/.test(key) && !(repeat || ctrlKey || altKey || metaKey || dialog.element.open)) page.pick(Number(key));
  }

  let opened = false;
  const removers = [
    core.on("flow:rest", showSoon),
    core.on("flow:input", () => {
      opened ||= !saves.busy();
      voices.stop();
      tell("");
    }),
    core.on("i18n:locale-changed", showSoon),
    core.on("flow:error", ({ error }) => tell(`${word("failed")} ${messageOf(error)}`)),
    core.on("saves:loaded", ({ cause, notes }) => {
      const said = notes.some(({ code }) => code === "dropped-move")
        ? "changed"
        : (opened || cause !== "load") && AFTER[cause];
      if (said) tell(word(said));
      showSoon();
    }),
    core.on("saves:error", () => tell(word("unsaved"))),
    core.on("saves:stale", () => {
      const stay = (): void => attempt(() => saves.prevail().then(() => tell("")));
      tell(
        word("stale"),
        button(() => attempt(() => saves.resume()), word("follow")),
        button(stay, word("stay")),
      );
    }),
  ];
  const onHidden = (): void => void (document.hidden && saves.flush());
  document.addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", onHidden);
  document.body.append(root);
  return () => {
    for (const remove of removers) remove();
    document.removeEventListener("keydown", onKey);
    document.removeEventListener("visibilitychange", onHidden);
    voices.stop();
    root.remove();
  };
}

function languagePicker({ saves, attempt }: Deps, i18n: I18n.Api): HTMLSelectElement {
  const nameOf = (locale: string): string => new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? locale;
  const picker = element(
    "select",
    {},
    ...i18n.locales().map((value) => element("option", { value, lang: value }, nameOf(value))),
  );
  picker.hidden = picker.length < 2;
  picker.onchange = () =>
    attempt(() => i18n.setLocale(picker.value).then(() => saves.settings.set("locale", picker.value)));
  return picker;
}
