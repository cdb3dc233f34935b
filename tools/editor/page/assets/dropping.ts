import { LARGEST_DROP_MB, LARGEST_FILE_MB } from "../../protocol.ts";
import { decide } from "../dialog.tsx";
import type { Editor } from "../session.ts";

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
  const large = given.find(({ size }) => size > LARGEST_FILE_MB * 2 ** 20);
  if (large)
    throw new Error(
      `${large.name} is larger than ${LARGEST_FILE_MB} MB. Make it smaller, or copy it into assets/ yourself.`,
    );
  if (given.reduce((sum, { size }) => sum + size, 0) > LARGEST_DROP_MB * 2 ** 20)
    throw new Error(`These files are more than ${LARGEST_DROP_MB} MB together. Drop fewer at a time.`);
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
  const { view, world, doors, attempt, show } = editor;
  const taker = takers.at(-1);
  const onScene = world && (view.tab === "scene" || !view.tab);
  const folder = onScene ? (view.scene ?? doors?.read("situation").scene ?? "") : "";
  if (taker) taker(files);
  else {
    void attempt(async () => {
      const asset = await addFiles(editor, folder, files);
      if (asset !== undefined) show({ tab: "assets", asset, folder });
    });
  }
}
