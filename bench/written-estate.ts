import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A game as a maker's files hold it: a file for each room, with a key, a locked door, scenery and a conversation. */
export function writeEstate(folder: string, rooms: number): void {
  const numbers = Array.from({ length: rooms }, (_, n) => n);
  const parentOf = (n: number): number => n - 1 - ((n * 7) % Math.min(n, 5));
  const each = (line: (n: number) => string, among = numbers): string => among.map(line).join("\n");
  mkdirSync(join(folder, "scenes"));
  writeFileSync(
    join(folder, "world.ts"),
    `import { defineWorld } from "inkgate/adventure";
export const { game, scene, v, cast, has, lies, give, lose, end } = defineWorld({
  scenes: [\n${each((n) => `    "room${n}",`)}\n  ],
  endings: ["won"],
  cast: {\n    hero: { in: "room0" },\n${each((n) => `    host${n}: { in: "room${n}" },`)}\n  },
  items: {\n${each((n) => `    key${n}: { in: "room${n}" },`)}\n  },
  vars: {\n${each((n) => `    open${n}: false,`)}\n  },
});\n`,
  );
  writeFileSync(
    join(folder, "game.ts"),
    `${each((n) => `import room${n} from "./scenes/room${n}.ts";`)}
import { game } from "./world.ts";
export default game({ id: "estate", player: "hero", scenes: {\n${each((n) => `  room${n},`)}\n} });\n`,
  );
  for (const n of numbers) {
    const children = numbers.filter((other) => other > 0 && parentOf(other) === n);
    const text = `import { ask, ladder, talk } from "inkgate/adventure";
import { cast, end, give, lies, lose, scene, v } from "../world.ts";
export default scene("room${n}", {
  title: "The room numbered ${n}",
  exits: {
${n > 0 ? `    room${parentOf(n)}: "left",` : ""}
${each((child) => `    room${child}: { at: "far", needs: v.open${n} },`, children)}
  },
  things: {
    key${n}: { at: [40, 140, 12, 8], if: lies("key${n}", "room${n}"), take: give("key${n}") },
    lock: { at: [280, 80, 12, 12], with: { key${n}: [lose("key${n}"), ${n === rooms - 1 ? 'end("won")' : `v.open${n}.set(true)`}] } },
${each((k) => `    prop${k}: { at: [${30 + 30 * k}, 20, 20, 20], look: ladder("Prop ${k} of room ${n}.", "As it was."), use: "No." },`, numbers.slice(0, 8))}
  },
  people: {
    host${n}: {
      at: [160, 150],
      talk: talk({
${each((k) => `        topic${k}: ask("What of topic ${k}?", cast.host${n}("Little, in room ${n}."), "I see."),`, numbers.slice(0, 8))}
        bye: ask("Goodbye.").leave(),
      }),
    },
  },
});\n`;
    writeFileSync(join(folder, `scenes/room${n}.ts`), text);
  }
}
