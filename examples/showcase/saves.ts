// What opens a save of the first release, whose conversations were scripts and whose lock was a popup.
import type { GameSpec } from "inkgate/adventure";

export const saves: NonNullable<GameSpec["saves"]> = {
  version: 2,
  renames: {
    paths: {
      "yard.lock.use": "dials.handle.use",
      "vault.cage.with.key": "scripts.release",
      "point.moon.give.yeast.together": "scripts.together",
      // A menu in ink is known by its knot and its first choice.
      "square.sergeant.talk": "ink.sergeant#moon",
      "harbour.barnacle.talk": "ink.barnacle#sea",
      "bakery.crumb.talk": "ink.crumb#bread",
      "bakery.mouse.talk": "ink.mouse#eat",
      "office.quill.talk": "ink.quill#claim",
      "office.quill.talk.claim": "ink.quill.describe#round",
      "roofs.magpie.talk": "ink.magpie#stamp",
      "observatory.parallax.talk": "ink.parallax#missing",
      "vault.moon.talk": "ink.apology#sorry",
      "vault.moon.talk#cat": "ink.confession#how",
      "point.moon.give.yeast": "ink.farewell#alone",
    },
  },
  migrations: [
    {
      from: 1,
      // Ink counts a spent choice in a variable, and knows an award by its own name.
      up({ vars, marks }) {
        for (const mark of Object.keys(marks)) {
          const [, kind, knot, choice] = /^(once|award):ink\.(.+)#\w+\.(\w+)$/.exec(mark) ?? [];
          if (kind === "once") vars[`seen:${knot}.${choice}`] = 1;
          if (kind === "award") marks[`award:ink#${choice}`] = true;
          if (kind) delete marks[mark];
        }
      },
    },
  ],
};
