/** @jsxImportSource inkgate */
import type { I18n } from "../../../screen/i18n/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { defineComponent, type Ui } from "../../../screen/ui/index.ts";
import { Button, CELL, cellsIn, FillingGrid, Grid } from "../controls.tsx";
import { defineWidget } from "../mount.tsx";
import { HudState } from "../resources.ts";
import type { Coin, Placing, Reader, Widget, WidgetDeps } from "../types.ts";
import { alphaOf, isIdle, pointedAt } from "./readings.ts";
import { fitsIn, ring, ringFor } from "./ring.tsx";

type Verb = { id: string; label: I18n.Message; selected: boolean; hinted: boolean };
type Verbs = { verbs: Verb[]; idle: boolean };
type Option = { move: Coin["moves"][number]; key: string; label: I18n.Message };

/** The verb that a plain click would take is hinted, which is how a player learns that none need be chosen. */
function verbsOf(read: Reader): Verbs {
  const [{ verb }, idle] = [read.screen.resource(HudState), isIdle(read)];
  const offer = idle ? pointedAt(read)?.offer : undefined;
  const likely = offer?.does === "move" ? offer.move.intent : undefined;
  const verbs = [...read.program.verbs.keys()].map((id) => {
    return { id, label: read.words.verb(id), selected: id === verb, hinted: id === likely };
  });
  return { verbs, idle };
}

/** A component, so that when the hint moves only the two buttons that it concerns are viewed again. */
const VerbButton = /* @__PURE__ */ defineComponent("Verb", {
  view: ({ id, label, selected, hinted, look, hud, style }: Verb & Omit<WidgetDeps, "size"> & { style: Ui.Style }) =>
    Button({ look, hinted, style, oneLine: true, text: label, state: { selected }, onTap: () => hud.chooseVerb(id) }),
});

function verbButton(verb: Verb, { look, hud }: WidgetDeps, style: Ui.Style): Ui.Element {
  return <VerbButton key={`verb:${verb.id}`} {...verb} {...{ look, hud, style }} />;
}

function bar({ verbs, idle }: Verbs, deps: WidgetDeps, columns?: number): Ui.Element {
  const { look, size } = deps;
  const buttons = verbs.map((verb) => verbButton(verb, deps, CELL));
  return (
    <panel style={{ grow: 1, alpha: alphaOf(idle) }}>
      {columns && look.shape === "wide" ? (
        <Grid columns={columns} rows={Math.ceil(verbs.length / columns)} gap={look.px(1)}>
          {buttons}
        </Grid>
      ) : (
        <FillingGrid {...{ look, size }}>{buttons}</FillingGrid>
      )}
    </panel>
  );
}

/** A button for each verb, in a grid. On a phone it has the columns that suit its box. */
export function verbBar({ columns = 2, ...placing }: Placing & { readonly columns?: number } = {}): Widget {
  return defineWidget({ ...placing, from: verbsOf, view: (verbs, deps) => bar(verbs, deps, columns) });
}

/** The verbs on a ring that is always there, or in a grid where the ring would be too small for a finger. */
export function verbWheel(placing: Placing = {}): Widget {
  return defineWidget({
    ...placing,
    from: verbsOf,
    view({ verbs, idle }, deps) {
      const { look, size } = deps;
      const shape = ringFor(
        look,
        verbs.map(({ label }) => label),
      );
      if (look.shape !== "wide" || !fitsIn(shape, size, look)) return bar({ verbs, idle }, deps, 2);
      return (
        <panel style={{ height: "100%", align: "center", justify: "center" }}>
          {ring(
            look,
            shape,
            {},
            verbs.map((verb) => (style) => verbButton(verb, deps, style)),
          )}
          <layer style={{ fill: look.panel, fillAlpha: 1 - alphaOf(idle) }} />
        </panel>
      );
    },
  });
}

function placeAt({ x, y }: Coin["at"]): Ui.Style {
  return { position: "absolute", reason: "at the click", left: x, top: y, anchor: { x: 0.5, y: 0.5 } };
}

/** Names are too long for a ring, so things that share a place are listed. */
function whichOf(
  at: Coin["at"],
  { subjects, secondary }: NonNullable<Coin["which"]>,
  { look, hud }: WidgetDeps,
): Ui.Element {
  const { px } = look;
  return (
    <column style={{ ...look.frame, ...placeAt(at), maxWidth: "100%", padding: px(3), gap: px(2), fit: "contain" }}>
      {subjects.map((subject) => (
        <Button
          key={`which:${subject.kind === "exit" ? "exit:" : ""}${subject.id}`}
          look={look}
          text={literal(subject.name)}
          style={{ minHeight: px(16), padding: { x: px(6) } }}
          onTap={() => hud.activate(subject, { at, secondary })}
        />
      ))}
    </column>
  );
}

function movesOf(at: Coin["at"], options: readonly Option[], { look, hud, size }: WidgetDeps): Ui.Element {
  const shape = ringFor(
    look,
    options.map(({ label }) => label),
  );
  const buttons = options.map(({ move, key, label }) => (style: Ui.Style) => (
    <Button
      key={key}
      {...{ look, style }}
      oneLine
      text={label}
      onTap={() => hud.perform(move)}
      onHover={(over) => hud.set({ overMove: over ? move : undefined })}
    />
  ));
  if (fitsIn(shape, size, look)) return ring(look, shape, placeAt(at), buttons);
  const [gap, padding] = [look.px(2), look.px(3)];
  const columns = Math.min(3, cellsIn(size.width - 2 * padding, shape.pill.width, gap));
  const width = columns * (shape.pill.width + gap) - gap + 2 * padding;
  return (
    <row style={{ ...look.frame, ...placeAt(at), width, gap, padding, wrap: true, fit: "contain" }}>
      {buttons.map((button) => button(shape.pill))}
    </row>
  );
}

/** A ring of moves that opens where the player clicked. A click beside it closes it. */
export function verbCoin(placing: Placing = {}): Widget {
  return defineWidget({
    layer: "menu",
    ...placing,
    from({ screen, words }) {
      const { coin } = screen.resource(HudState);
      const options = coin?.moves.map((move) => {
        // An item can be used by itself, and on the hero.
        const twin = move.payload.item !== undefined && coin.moves.some(({ payload }) => payload.item === undefined);
        return twin
          ? { move, key: "coin:hero", label: words.sentence(move) }
          : { move, key: `coin:${move.intent}`, label: words.verb(move.intent) };
      });
      return coin && options && { ...coin, options };
    },
    view: ({ at, options, which }, deps) => (
      <layer modal focusable={false} cursor="default" onTap={deps.hud.cancel} onSecondaryTap={deps.hud.cancel}>
        {which ? whichOf(at, which, deps) : movesOf(at, options, deps)}
      </layer>
    ),
  });
}
