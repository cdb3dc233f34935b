import { checkSizes } from "../../protocol.ts";
import { decide } from "../dialog.tsx";
import { type Editor, sceneShown } from "../session.ts";

/** The asset browser that is open takes the drops. */
export const takers: ((files: readonly File[]) => void)[] = [];

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/s, ""));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`));
    reader.readAsDataURL(file);
  });
}

/** Copies files into a folder of `assets/`, and gives the key of the first. None is replaced unasked. */
export async function addFiles(editor: Editor, folder: string, given: readonly File[]): Promise<string | undefined> {
  checkSizes(given);
  if (given.length === 0) return undefined;
  const files = await Promise.all(given.map(async (file) => ({ name: file.name, data: await base64Of(file) })));
  const { keys, taken } = await editor.change("drop", { folder, files, replace: false });
  if (taken.length > 0) {
    const text = `${taken.join(", ")} ${taken.length === 1 ? "is" : "are"} there already.`;
    if (!(await decide(editor, "Replace?", text, "Replace", "Keep what is there"))) return undefined;
    await editor.change("drop", { folder, files, replace: true });
  }
  return keys.find((key) => !key.endsWith(".json")) ?? keys[0];
}

/** Files that are dropped on a scene go into that scene's folder. */
export function dropOn(editor: Editor, files: readonly File[]): void {
  const { view, attempt, show } = editor;
  const taker = takers.at(-1);
  const folder = view.tab === "scene" || !view.tab ? (sceneShown(editor) ?? "") : "";
  if (taker) taker(files);
  else {
    void attempt(async () => {
      const asset = await addFiles(editor, folder, files);
      if (asset !== undefined) show({ tab: "assets", asset, folder });
    });
  }
}
