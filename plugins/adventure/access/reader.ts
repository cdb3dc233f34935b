import { readOnlyStore } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { tr } from "../../screen/i18n/index.ts";
import { textPlugin } from "../../screen/text/index.ts";
import { type Ui, uiPlugin } from "../../screen/ui/index.ts";
import { sameItems, worldPlugin } from "../../screen/world/index.ts";
import { hudPlugin } from "../hud/index.ts";
import { menusPlugin, TITLE_ID } from "../menus/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { StageTargets, StageView, stagePlugin } from "../stage/index.ts";
import { message } from "./messages.ts";
import { Mirror, type Picture } from "./mirror.ts";
import { sceneParts } from "./scene-parts.ts";
import { nameOf, screenParts, UNHEARD } from "./screen-parts.ts";
import type { Deps, Part } from "./types.ts";
import { createVoice } from "./voice.ts";

/** The mirror is brought up to date at most this often, and only if the screen has changed. */
const EVERY_MS = 100;
/** Of a dialog with much text, such as the history, so many of the last lines are read out unasked. */
const MOST_TOLD = 4;

/** Keeps the mirror in step with the game, and says what is new. */
export function startReader(deps: Deps, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { require } = deps;
  const [world, ui, hud, menus] = [require(worldPlugin), require(uiPlugin), require(hudPlugin), require(menusPlugin)];
  const [{ plain }, adventure] = [require(textPlugin), require(adventurePlugin)];
  const voice = createVoice(deps, signal);
  const mirror = new Mirror(canvas, { used: draw, focused }, signal);
  const told = { dialog: 0, texts: new Set<string>(), focus: "" };
  let seen: readonly unknown[] = [];
  let waited = EVERY_MS;

  function focused({ entity, kind, text }: Part): void {
    if (entity === undefined) {
      voice.hush();
      voice.say(text);
    } else if (kind !== "field" && world.alive(entity)) ui.focus(entity);
  }

  function spoken(node: Ui.TreeNode): string {
    const { role } = node;
    const value =
      role?.is === "slider" ? role.text : role?.is === "switch" && plain(tr(`inkgate.menu.${role.on ? "on" : "off"}`));
    return value ? `${nameOf(node)}, ${value}` : nameOf(node);
  }

  /** A screen reader says by itself where the page's focus is, but knows nothing of the screen's. */
  function tellNews({ dialog }: Picture, focus: Ui.TreeNode | undefined): void {
    const another = dialog?.key !== told.dialog;
    const texts = dialog?.parts.filter(({ use }) => !use).map(({ text }) => text) ?? [];
    const fresh = texts.filter((text) => another || !told.texts.has(text)).slice(-MOST_TOLD);
    const place = focus && focus.tag !== "scroll" ? spoken(focus) : "";
    const busy = !dialog && world.resource(StageView).phase === "script";
    const moved = place && !busy && (place !== told.focus || fresh.length > 0) ? [place] : [];
    Object.assign(told, { dialog: dialog?.key, texts: new Set(texts) }, !busy && { focus: place });
    const news = mirror.inUse ? fresh.filter((text) => text !== dialog?.name) : [...fresh, ...moved];
    if (news.length > 0 || another) mirror.announce(news.join("\n"));
    for (const text of [...fresh, ...moved]) voice.say(text);
  }

  function draw(): void {
    const [{ dialog: key, parts }, focus] = [screenParts(deps), ui.focused()];
    const { spec, id } = adventure.program;
    const inMenus = menus.stack().length > 0;
    const name = parts.find(({ kind }) => kind === "heading")?.text ?? plain(message("choices"));
    const use = (): void => void menus.open("pause");
    const menu: Part = { key: "menu", kind: "button", text: plain(tr("inkgate.menu.menu")), use };
    const picture: Picture = {
      title: require(stagePlugin).translate({ id: TITLE_ID, text: spec.title ?? id }),
      story: plain(message("story")),
      dialog: key === undefined ? undefined : { key, name, parts },
      parts: [
        ...(key === undefined ? [...sceneParts(deps), ...parts] : []),
        ...(inMenus || !menus.has("pause") ? [] : [menu]),
      ],
      focus: focus?.entity,
    };
    mirror.draw(picture);
    tellNews(picture, focus);
  }

  deps.on("access:told", ({ text, voiced }) => {
    mirror.tell(text);
    if (!voiced) voice.say(text);
  });
  require(timePlugin).onFrame("signals", (_, realMs) => {
    if (signal.aborted) return;
    waited += realMs;
    if (waited < EVERY_MS) return;
    waited = 0;
    const { scene, phase, player } = world.resource(StageView);
    const now = [
      ui.revision(UNHEARD),
      ui.focused()?.entity,
      mirror.inUse,
      scene,
      phase,
      player,
      hud.state().held,
      hud.inventory(),
      readOnlyStore(deps).current().player,
      // Not the targets themselves, which are others in each frame of a scroll.
      ...world.resource(StageTargets).all.flatMap(({ key, name }) => [key, name]),
    ];
    if (sameItems(now, seen)) return;
    seen = now;
    draw();
  });
  draw();
}
