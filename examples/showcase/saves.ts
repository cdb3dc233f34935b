// What opens a save of the first release, whose conversations were scripts and whose lock was a popup.
import type { GameSpec } from "inkgate/adventure";

export const saves: NonNullable<GameSpec["saves"]> = {
  version: 2,
  renames: {
    paths: {
      "yard.lock.use": "dials.handle.use",
      "vault.cage.with.key": "scripts.release",
      "point.moon.give.yeast.together": "scripts.together",
      "square.sergeant.talk": "ink.sergeant",
      "harbour.barnacle.talk": "ink.barnacle",
      "bakery.crumb.talk": "ink.crumb",
      "bakery.mouse.talk": "ink.mouse",
      "office.quill.talk": "ink.quill",
      "office.quill.talk.claim": "ink.describe",
      "roofs.magpie.talk": "ink.magpie",
      "observatory.parallax.talk": "ink.parallax",
      "vault.moon.talk": "ink.apology",
      "vault.moon.talk#cat": "ink.confession",
      "point.moon.give.yeast": "ink.farewell",
    },
  },
  migrations: [
    {
      from: 1,
      // Ink counts a spent choice in a variable, and knows an award by its own name.
      up({ vars, marks }) {
        for (const mark of Object.keys(marks)) {
          const [, kind, knot, choice] = /^(once|award):ink\.(\w+)\.(\w+)$/.exec(mark) ?? [];
          if (kind === "once") vars[`seen:${knot}.${choice}`] = 1;
          if (kind === "award") marks[`award:ink#${choice}`] = true;
          if (kind) delete marks[mark];
        }
      },
    },
  ],
};
