/** @jsxImportSource preact */
import type { VNode } from "preact";
import { chooseBackground } from "../scene/background.ts";
import { sceneShown, useEditor } from "../session.ts";
import { Browser } from "./browser.tsx";

export function AssetsPanel(): VNode {
  const editor = useEditor();
  const { view, show, attempt } = editor;
  const scene = sceneShown(editor);
  return (
    <Browser
      folder={view.folder}
      setFolder={(folder) => show({ folder })}
      selected={view.asset}
      select={(asset) => show({ asset })}
    >
      {(asset) => (
        <>
          {scene && asset.kind === "image" && !asset.animated && (
            <button
              type="button"
              class="wrap"
              onClick={() =>
                attempt(async () => (await chooseBackground(editor, scene, asset)) && show({ tab: "scene" }))
              }
            >
              Use as the background of {scene}
            </button>
          )}
          <p class="dim">
            In code it is <code>{JSON.stringify(asset.key)}</code>. Sprites, icons and music are picked in the Scene and
            World panels.
          </p>
        </>
      )}
    </Browser>
  );
}
