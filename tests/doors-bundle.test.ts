import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { commands } from "inkgate/control";
import { expect, it } from "vitest";
import { harbour } from "./fixtures/editor/files.ts";
import { projectOf } from "./support/project.ts";

it("builds a game that imports both doors without the code of any command", async () => {
  const project = projectOf({
    ...harbour,
    "screen.ts": `import * as control from "inkgate/control";
      import * as inspect from "inkgate/inspect";
      const own = control.defineCommand({ id: "my.cheat", title: "", input: {}, effect: "cheat", run() {
        if (typeof __MOKU_GAME_DEV__ === "undefined" || !__MOKU_GAME_DEV__) throw control.controlRefused();
        return "the body of my cheat";
      } });
      Object.assign(globalThis, { control, inspect, own });
      export default {};`,
  });

  const { code: exit, out } = await project.inkgate("build", "game.ts");

  expect(exit).toBe(0);
  const scripts = readdirSync(join(project.folder, out, "code")).filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => readFileSync(join(project.folder, out, "code", name), "utf8")).join("\n");
  const inBodies = ["debug.outlines", "which no route can repeat", "is not a list of moves", "the body of my cheat"];
  const holds = (id) => new RegExp(`["'\`]${id}["'\`]`).test(code);
  expect(inBodies.filter((text) => code.includes(text))).toEqual([]);
  expect(Object.values(commands).filter(({ id }) => holds(id))).toEqual([]);
  expect([holds("game.position"), holds("my.cheat"), code.includes("dev builds only")]).toEqual([true, true, true]);
});
