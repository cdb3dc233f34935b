import { downloadSave } from "../../download/index.ts";
import { MAX_MEGABYTES, SaveError } from "../../saves/index.ts";
import type { Context, Files } from "../types.ts";

const browserFiles: Files = {
  save: downloadSave,
  pick: () =>
    new Promise((resolve) => {
      const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
      picker.onchange = picker.oncancel = () => resolve(picker.files?.[0]);
      picker.click();
    }),
};

type Deps = Pick<Context, "config" | "saves" | "menus" | "text">;

/** Hands the player a stored save, or the running game, as a file. */
export async function exportSave({ config, saves, menus, text }: Deps, id?: string): Promise<void> {
  const file = await saves.export(id);
  await (config.files ?? browserFiles).save(file.name, file.text);
  menus.notify(text("written", { name: file.name }));
}

/** The text of a file that the player picks, or nothing if they pick none. */
export async function pickSave({ config }: Deps): Promise<string | undefined> {
  const file = await (config.files ?? browserFiles).pick();
  if (file && file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new SaveError("foreign", `The file is over ${MAX_MEGABYTES} MB.`, "Choose a file that the game has written.");
  }
  return file?.text();
}
