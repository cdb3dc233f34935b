import { createPlugin } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { assetsPlugin } from "../../screen/assets/index.ts";
import { i18nPlugin } from "../../screen/i18n/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { savesPlugin } from "../saves/index.ts";
import { audioOf } from "../voices/index.ts";
import { mountReader } from "./reader.ts";

export { readerWords } from "./messages.ts";

/** Shows a story by itself as a page of text, with its choices, voices, saves and rewind. It draws on no canvas. */
export const readerPlugin = /* @__PURE__ */ createPlugin("reader", {
  depends: [flowPlugin, i18nPlugin, adventurePlugin, savesPlugin],
  createState: (): { unmount?: () => void } => ({}),
  onStart(core) {
    const [adventure, saves, i18n] = [
      core.require(adventurePlugin),
      core.require(savesPlugin),
      core.require(i18nPlugin),
    ];
    const audio = audioOf(core);
    const sound = audio && { audio, assets: core.require(assetsPlugin) };
    core.state.unmount = mountReader({ core, adventure, saves, i18n, sound });
  },
  onStop: ({ state }) => state.unmount?.(),
});
