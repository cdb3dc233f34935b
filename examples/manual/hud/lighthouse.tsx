import { defineWorld, theme } from "inkgate/adventure";
import { Button, defineWidget, type Hud, topBar } from "inkgate/adventure/screen";

const { game, scene, v } = defineWorld({
  scenes: ["lamp"],
  cast: { keeper: { in: "lamp" } },
  vars: { lit: false },
});

const reveal = defineWidget({
  box: { right: 2, top: 15 },
  if: v.lit,
  from: ({ screen, hud }) => screen.watch(() => hud.state().hotspots),
  view: (on, { look, hud }) => (
    <Button key="eye" look={look} text="Reveal" state={{ selected: on }} onTap={() => hud.set({ hotspots: !on })} />
  ),
});

const hud: Hud.Config = {
  widgets: { reveal, topBar: topBar() },
  bands: { top: 13, bottom: 44 },
  themes: { beam: { base: "paper-notebook", accent: 0x0b4f8a } },
};

const lamp = scene("lamp", { things: { wick: { at: [150, 60, 20, 40], use: [v.lit.set(true), theme("beam")] } } });

export default game({ id: "lighthouse", player: "keeper", scenes: { lamp }, hud, theme: "terminal-green" });
