/** @jsxImportSource inkgate */
import type { I18n } from "../../../screen/i18n/index.ts";
import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { Button, CELL, Grid } from "../controls.tsx";
import type { Look } from "../look.ts";
import { defineWidget } from "../mount.tsx";
import { HudState } from "../resources.ts";
import type { Coin, Placing, Reader, Widget, WidgetDeps } from "../types.ts";
import { alphaOf, isIdle, pointedAt } from "./readings.ts";

type Verb = { id: string; label: I18n.Message; selected: boolean; hinted: boolean };

/** The verb that a plain click would take is hinted, which is how a player learns that none need be chosen. */
function verbsOf(read: Reader): { verbs: Verb[]; idle: boolean } {
  const [{ verb }, idle] = [read.screen.resource(HudState), isIdle(read)];
  const offer = idle ? pointedAt(read)?.offer : undefined;
  const likely = offer?.does === "move" ? offer.move.intent : undefined;
  const verbs = [...read.program.verbs.keys()].map((id) => {
    return { id, label: read.words.verb(id), selected: id === verb, hinted: id === likely };
  });
  return { verbs, idle };
}

function verbButton({ id, label, selected, hinted }: Verb, { look, hud }: WidgetDeps, style: Ui.Style): Ui.Element {
  const onTap = (): void => hud.chooseVerb(id);
  return <Button key={`verb:${id}`} {...{ look, hinted, style, onTap }} oneLine text={label} state={{ selected }} />;
}

/** A button for each verb, in a grid. */
export function verbBar({ columns = 2, ...placing }: Placing & { readonly columns?: number } = {}): Widget {
  return defineWidget({
    ...placing,
    from: verbsOf,
    view: ({ verbs, idle }, deps) => (
      <panel style={{ grow: 1, alpha: alphaOf(idle) }}>
        <Grid columns={columns} rows={Math.ceil(verbs.length / columns)} gap={deps.look.px(1)}>
          {verbs.map((verb) => verbButton(verb, deps, CELL))}
        </Grid>
      </panel>
    ),
  });
}

const [PILL_WIDTH, PILL_HEIGHT] = [38, 16];

/** A disc with buttons around it, clockwise from the top. Each is made from the style that puts it in its place. */
function ring(look: Look, style: Ui.Style, buttons: readonly ((style: Ui.Style) => Ui.Element)[]): Ui.Element {
  const { px } = look;
  const count = Math.max(4, buttons.length);
  const [across, down] = [count === 4 ? 30 : 8 * count, 4.75 * count];
  const [width, height] = [2 * across + PILL_WIDTH, 2 * down + PILL_HEIGHT];
  const oval = (x: number, y: number, wide: number, tall: number): Ui.Style => ({
    ...look.frame,
    position: "absolute",
    reason: "on a ring",
    left: px((width - wide) / 2 + x),
    top: px((height - tall) / 2 + y),
    width: px(wide),
    height: px(tall),
    radius: px(tall) / 2,
  });
  return (
    <column style={{ width: px(width), height: px(height), fit: "contain", ...style }}>
      <row
        style={{ ...oval(0, 0, 2 * down + 8, 2 * down + 8), fill: look.slot, fillAlpha: 0.94, strokeWidth: px(1) }}
      />
      <row style={{ ...oval(0, 0, 4, 4), fill: look.accent, stroke: undefined }} />
      {buttons.map((button, index) => {
        const angle = (2 * Math.PI * index) / buttons.length;
        const place = oval(across * Math.sin(angle), -down * Math.cos(angle), PILL_WIDTH, PILL_HEIGHT);
        return button({ ...place, fill: look.button });
      })}
    </column>
  );
}

/** The verbs on a ring that is always there. */
export function verbWheel(placing: Placing = {}): Widget {
  return defineWidget({
    ...placing,
    from: verbsOf,
    view: ({ verbs, idle }, deps) => (
      <panel style={{ height: "100%", align: "center", justify: "center" }}>
        {ring(
          deps.look,
          {},
          verbs.map((verb) => (style) => verbButton(verb, deps, style)),
        )}
        <layer style={{ fill: deps.look.panel, fillAlpha: 1 - alphaOf(idle) }} />
      </panel>
    ),
  });
}

/** Names are too long for a ring, so things that share a place are listed. */
function whichOf(
  at: Coin["at"],
  { subjects, secondary }: NonNullable<Coin["which"]>,
  { look, hud }: WidgetDeps,
): Ui.Element {
  const { px } = look;
  const place = {
    position: "absolute",
    reason: "at the click",
    left: at.x,
    top: at.y,
    anchor: { x: 0.5, y: 0.5 },
  } as const;
  return (
    <column style={{ ...look.frame, ...place, padding: px(3), gap: px(2), fit: "contain" }}>
      {subjects.map((subject) => (
        <Button
          key={`which:${subject.kind === "exit" ? "exit:" : ""}${subject.id}`}
          look={look}
          text={literal(subject.name)}
          style={{ minHeight: px(PILL_HEIGHT), padding: { x: px(6) } }}
          onTap={() => hud.activate(subject, { at, secondary })}
        />
      ))}
    </column>
  );
}

/** A ring of moves that opens where the player clicked. A click beside it closes it. */
export function verbCoin(placing: Placing = {}): Widget {
  return defineWidget({
    layer: "menu",
    ...placing,
    from({ screen, words }) {
      const { coin } = screen.resource(HudState);
      return coin && { ...coin, options: coin.moves.map((move) => ({ move, label: words.verb(move.intent) })) };
    },
    view: ({ at, options, which }, { look, hud }) => (
      <layer modal focusable={false} cursor="default" onTap={hud.cancel} onSecondaryTap={hud.cancel}>
        {which
          ? whichOf(at, which, { look, hud })
          : ring(
              look,
              { position: "absolute", reason: "at the click", left: at.x, top: at.y, anchor: { x: 0.5, y: 0.5 } },
              options.map(({ move, label }) => (style) => (
                <Button
                  key={`coin:${move.intent}`}
                  {...{ look, style }}
                  oneLine
                  text={label}
                  onTap={() => hud.perform(move)}
                  onHover={(over) => hud.set({ overMove: over ? move : undefined })}
                />
              )),
            )}
      </layer>
    ),
  });
}
