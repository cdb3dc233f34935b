/** @jsxImportSource inkgate */
import type { Character, Quantity } from "../../../../src/adventure/index.ts";
import { didYouMean, InkgateError } from "../../../../src/kernel/index.ts";
import { graphemes, literal, type TextTypes } from "../../../screen/text/index.ts";
import { portraitNow, StageView, standsIn, stateOf } from "../../stage/index.ts";
import { CELL } from "../controls.tsx";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Reader, Widget } from "../types.ts";
import { shownValue } from "./readings.ts";

export type CharacterPanelOptions = Placing & {
  /** By default the player, and the first of the others in the scene. */
  readonly who?: string;
  /** A badge under the name. */
  readonly role?: TextTypes.Content;
  readonly stats?: readonly { readonly label: TextTypes.Content; readonly of: Quantity }[];
};

function castOf({ program, adventure, facts, screen }: Reader, who: string | undefined): string[] {
  if (who !== undefined && !program.cast.has(who)) {
    const fix = `${didYouMean(who, program.cast.keys())}Name one of the cast.`;
    throw new InkgateError(`A character panel is for "${who}", who does not exist.`, fix);
  }
  const { scene, player } = screen.resource(StageView);
  const here = adventure.referee
    .visitors(scene ?? "")
    .filter((one) => [facts.get(one.scene), standsIn(program, one, facts)].includes(scene));
  const ids = here.map(({ id }) => id).sort((a, b) => Number(b === player) - Number(a === player));
  return who === undefined ? ids.slice(0, 2) : ids.filter((id) => id === who);
}

/** A card with a character's portrait, name and stats. It shows while they are in the scene. */
export function characterPanel({ who, role, stats = [], ...placing }: CharacterPanelOptions = {}): Widget {
  return defineWidget({
    ...placing,
    from(read) {
      const { player } = read.screen.resource(StageView);
      const cards = castOf(read, who).map((id) => {
        const one = read.program.cast.get(id) as Character;
        const portrait = portraitNow(read.program, read.facts, one);
        const color = stateOf(read.program, read.facts, one.states)?.color ?? one.spec.color;
        const badge = role ?? (id === player ? message("panel.player") : undefined);
        return { id, portrait, color, badge, name: read.words.character(id) };
      });
      return cards.length > 0
        ? { cards, rows: stats.map(({ label, of }) => ({ label, value: shownValue(read, of) })) }
        : undefined;
    },
    view({ cards, rows }, { look }) {
      const { px } = look;
      const across = look.shape === "portrait";
      const face = {
        width: px(19),
        height: px(19),
        radius: px(look.radius),
        align: "center",
        justify: "center",
      } as const;
      return (
        <column style={{ gap: px(1), direction: across ? "row" : "column" }}>
          {cards.map(({ id, portrait, color, badge, name }) => (
            <panel
              key={`card:${id}`}
              style={{
                ...look.frame,
                fill: look.slot,
                direction: "row",
                align: "center",
                gap: px(4),
                padding: px(2),
                ...(across && CELL),
              }}
            >
              {portrait === undefined ? (
                <row style={{ ...face, fill: look.button, stroke: color ?? look.border, strokeWidth: px(1) }}>
                  <text content={literal(graphemes(name)[0] ?? "")} style={look.type()} />
                </row>
              ) : (
                <image texture={portrait} style={face} />
              )}
              <column style={{ grow: 1, width: 0, justify: "center" }}>
                <text
                  content={literal(name)}
                  style={{ ...look.type(look.accent), wrap: "none", alignSelf: "start", fit: "contain" }}
                />
                {badge && <text content={badge} style={look.type(look.muted)} />}
                {rows.map(({ label, value }) => (
                  <row style={{ justify: "between" }}>
                    <text content={label} style={look.type(look.muted)} />
                    <text content={value} style={look.type()} />
                  </row>
                ))}
              </column>
            </panel>
          ))}
        </column>
      );
    },
  });
}
