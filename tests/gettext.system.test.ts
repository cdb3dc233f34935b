import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { throughGettext } from "./support/gettext.ts";
import { CHECKOUT, projectOf } from "./support/project.ts";

it("gives players the same German after the showcase's translation has been through gettext", async () => {
  const project = projectOf({});
  cpSync(join(CHECKOUT, "examples/showcase"), project.folder, { recursive: true });
  await project.inkgate("strings", "game.ts");
  const german = async () => (await fetch(`${(await project.dev()).url}strings/de.json`)).json();
  const [before, file] = [await german(), join(project.folder, "strings/de.po")];

  throughGettext(file, "--escape");
  execFileSync("msgcat", ["--escape", "--width=30", "-o", file, file]);

  expect(readFileSync(file, "utf8")).not.toContain("icu-message-format");
  expect(Object.values(before).filter(Array.isArray).length).toBeGreaterThan(10);
  expect(await german()).toEqual(before);
  expect(await project.inkgate("strings", "game.ts", "--check")).toMatchObject({ code: 0, changed: [] });
});
