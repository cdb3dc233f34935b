import { checkKeys } from "../../../src/kernel/index.ts";
import { tr } from "../../screen/i18n/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import { literal, type TextTypes } from "../../screen/text/index.ts";
import { StageCaptions, StageView } from "../stage/index.ts";
import { placeIn } from "./adopt.ts";
import type { Deps } from "./deps.ts";
import { presetOf } from "./layout.ts";
import { createLook, designedRoom, type Look, metricsOf, TEXT_STYLE } from "./look.ts";
import { verbKey } from "./messages.ts";
import { mountWidget, sizeOf } from "./mount.tsx";
import type { Theme } from "./themes.ts";
import type { Api, StateData, Widget } from "./types.ts";
import { film, gainedItem, question, wayBack } from "./widgets/index.ts";
import { type Lettering, type Plan, planFor } from "./window-plan.ts";

/** Keeps the widgets, the look and the scene's place in step with the window, the theme and the player's options. */
export class Arrangement {
  look: Look;
  readonly #deps: Deps;
  readonly #hud: () => Api;
  #theme: Theme;
  #options: Partial<StateData> = {};
  #plan: Plan;
  #started = false;
  /** The preset's widgets in the game's own view, and those of plugins and of the maker, who has the last word. */
  readonly #designed: Readonly<Record<string, Widget>>;
  /** Those that a game cannot be played without, or that have no place to find, whatever the preset. */
  readonly #always = { question: question(), film: film(), wayBack: wayBack(), gainedItem: gainedItem() };
  readonly #added = new Map<string, Widget>();
  #widgets = new Map<string, Widget>();
  readonly #mounted = new Set<string>();

  constructor(deps: Deps, theme: Theme, hud: () => Api) {
    const { config, adventure, text } = deps;
    this.#deps = deps;
    this.#hud = hud;
    this.#theme = theme;
    this.#plan = planFor(adventure.program, config, { textSize: 1, verbWidth: 0, heroWidth: 0 }, undefined);
    this.#designed = {
      ...this.#always,
      ...presetOf(config)(adventure.program, designedRoom(adventure.program)).widgets,
    };
    for (const [name, widget] of Object.entries(config.widgets ?? {})) {
      if (widget === false) checkKeys("The HUD", { [name]: widget }, Object.keys(this.#designed));
    }
    text.setStyles({ [TEXT_STYLE]: {} });
    this.look = createLook(theme, this.#plan.metrics, text);
    this.#place();
  }

  start(): void {
    this.#started = true;
    this.#deps.text.onChange(() => this.#refit());
    this.#deps.core.on("renderer:resized", () => this.#frameScene());
    this.#refit();
  }

  has(name: string): boolean {
    return this.#widgets.has(name);
  }

  add(widgets: Readonly<Record<string, Widget>>): void {
    for (const [name, widget] of Object.entries(widgets)) this.#added.set(name, widget);
    this.#place();
  }

  setOptions(options: Partial<StateData>): void {
    this.#options = options;
    this.#refit();
  }

  /** A theme is read while the screen is drawn, so the room that its font needs is found after that. */
  setTheme(theme: Theme): void {
    const sameFont = theme.font === this.#theme.font;
    this.#theme = theme;
    this.#restyle();
    if (!sameFont) queueMicrotask(() => this.#refit());
  }

  #refit(): void {
    if (this.#started) this.#deps.renderer.fitWith((window) => this.#fit(window));
    else this.#restyle();
  }

  #fit(window: Renderer.Window | undefined): Renderer.Fit {
    const { adventure, config, world, time } = this.#deps;
    this.#plan = planFor(adventure.program, config, this.#lettering(), window);
    this.#restyle();
    this.#place();
    world.setResource(StageCaptions, { least: this.look.leastText });
    this.#frameScene();
    time.wake();
    return this.#plan;
  }

  #restyle(): void {
    this.look = createLook(this.#theme, this.#plan.metrics, this.#deps.text, this.#options);
    const { text, panel: paper, buttonHover: lit, leastText, tap: leastTap, px } = this.look;
    const { textSize: textScale = 1, highContrast } = this.#options;
    const contrast = highContrast ? { text, paper, lit, line: px(0.5) } : undefined;
    this.#deps.ui.setReading({ textScale, leastText, leastTap, contrast, exempt: TEXT_STYLE });
  }

  /** The stage turns the pages, and the widget `speech` knows how much goes on one. */
  #frameScene(): void {
    const { stage, world } = this.#deps;
    stage.reserve(this.#plan.bands);
    const [widget, { look }, hud] = [this.#widgets.get("speech"), this, this.#hud()];
    const deps = { look, hud, size: sizeOf(widget?.box ?? {}, look, this.#plan) };
    stage.setPager((line, from) => {
      const unseen = line.voiced && !hud.state().subtitles;
      return (!unseen && widget?.pageEnd?.(line, from, deps, world.resource(StageView).rect)) || line.text.length;
    });
  }

  #lettering(): Lettering {
    const [{ program }, { words }] = [this.#deps.adventure, this.#hud()];
    // Widths come in whole view units, so they are taken at a large size.
    const metrics = { ...metricsOf(program), unit: 8 };
    const { measure } = createLook(this.#theme, metrics, this.#deps.text, this.#options);
    const widest = (all: TextTypes.Content[]): number => Math.max(0, ...all.map((one) => measure(one).width / 8));
    return {
      textSize: this.#options.textSize ?? 1,
      verbWidth: widest([...program.verbs.keys()].map((id) => tr(verbKey(id)))),
      heroWidth: widest(program.heroes.map(({ id }) => literal(words.character(id)))),
    };
  }

  #place(): void {
    const { layout, metrics, move } = this.#plan;
    const widgets = new Map(Object.entries<Widget>({ ...this.#always, ...layout.widgets }));
    const wide = metrics.shape === "wide";
    for (const [name, widget] of [...this.#added, ...Object.entries(this.#deps.config.widgets ?? {})]) {
      const replaces = Object.hasOwn(this.#designed, name);
      if (widget === false || (replaces && !widgets.has(name))) widgets.delete(name);
      else {
        const box =
          placeIn(layout, name, widget) ?? (widget?.box && (replaces && wide ? widget.box : move(widget.box)));
        widgets.set(name, { ...widget, ...(box && { box }) });
      }
    }
    this.#widgets = widgets;
    if (!this.#started) return;
    for (const name of widgets.keys()) {
      if (!this.#mounted.has(name)) mountWidget(this.#deps, this.#hud(), name, () => this.#widgets.get(name));
      this.#mounted.add(name);
    }
  }
}
