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
};
