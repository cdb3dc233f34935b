import { Viewport } from "inkgate";
import { kit } from "../kit.ts";
import { GOAL, TURNS } from "../rules.ts";
import { face } from "./table.tsx";
import { appear, Button } from "./theme.tsx";

const { defineScene, Emitter, projection, sprite, tr } = kit;

/** A pool of lamplight with dust in it, behind every scene. */
export const lamp = projection({
  name: "lamp",
  from: (_player, _session, screen) => screen.resource(Viewport),
  view: ({ width, height }) => [
    ...sprite({
      texture: "light",
      at: { x: width / 2, y: height / 2 },
      width: width * 1.5,
      height: height * 1.7,
      tint: 0x1b5148,
    }),
    Emitter({ effect: "dust" }),
  ],
});

const menu = projection({
  name: "title",
  layer: "ui",
  from: (player) => player,
  view: ({ wins, best, sound }) => (
    <screen style={{ align: "center", justify: "center" }}>
      <column motion={appear} style={{ align: "center", gap: 18, when: { portrait: { gap: 36 } } }}>
        <row style={{ gap: 12 }}>
          {[1, 6].map((pips) => (
            <image key={pips} {...face(pips)} style={{ width: 124, height: 124 }} />
          ))}
        </row>
        <text key="name" style="title" content={tr("title")} />
        <text style="prose" content={tr("rules", { goal: GOAL, turns: TURNS })} />
        <Button id="play" text={tr("play")} main />
        <row style={{ gap: 20 }}>
          <Button id="sound" intent="setting" payload="sound" text={tr("sound", { on: sound })} />
          <Button id="language" intent="setting" payload="language" text={tr("language")} />
        </row>
        {best > 0 && <text key="record" style="small" content={tr("record", { wins, best })} />}
      </column>
    </screen>
  ),
});

export const titleScene = defineScene("title", { projections: [menu], music: "theme" });
