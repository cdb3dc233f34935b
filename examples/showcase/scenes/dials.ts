import { all, back, flash, not, say, shake, sound, when } from "inkgate/adventure";
import { solved } from "../phrases.ts";
import { cast, scene, v } from "../world.ts";

const PHASES = ["new", "crescent", "half", "gibbous", "full"];
const DIALS = [v.left, v.middle, v.right];
/** Half a pie, a whole pie, only the crust. */
const COMBINATION = ["half", "full", "crescent"];

function dial(side: "left" | "middle" | "right", x: number) {
  const shown = v[side];
  return {
    name: `${side} dial`,
    at: [x - 100, 110, 200, 200] as const,
    // The name says what the picture shows, for a player who cannot see it.
    states: PHASES.map((phase, at) => ({
      if: shown.is(at),
      name: `${side} dial: ${phase} moon`,
      sprite: `dials.${phase}`,
    })),
    use: [sound("sounds.click"), when(shown.is(4), shown.set(0)).else(shown.add(1))],
  };
}

const correct = all(...DIALS.map((shown, at) => shown.is(PHASES.indexOf(COMBINATION[at] ?? ""))));

export default scene("dials", {
  title: "The lock",
  closeUp: true,
  background: "dials.door",
  // The dials spring back, and Bishop waits, so that their 125 settings exist only in here.
  enter: [cast.bishop.playable(false), flash("Each dial turns when you press it.")],
  leave: [cast.bishop.playable(true), DIALS.map((shown) => shown.set(0))],
  things: {
    left: dial("left", 420),
    middle: dial("middle", 640),
    right: dial("right", 860),
    handle: {
      at: [460, 386, 360, 104],
      use: when(
        not(v.sawCode),
        say("I am not going to guess. I have had enough luck for one night.").mood("worried"),
        "The Sergeant must have it written down somewhere.",
      ).else(
        when(
          correct,
          sound("sounds.door"),
          shake(500, 6),
          v.vaultOpen.set(true),
          solved,
          say("Supper is served.").mood("glad"),
          back(),
        ).else(sound("sounds.stamp"), "The handle will not budge.", "Half a pie, a whole pie, only the crust."),
      ),
    },
  },
});
