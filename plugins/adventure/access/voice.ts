import { audioPlugin } from "../../screen/audio/index.ts";
import { i18nPlugin } from "../../screen/i18n/index.ts";
import { inputPlugin } from "../../screen/input/index.ts";
import { hudPlugin } from "../hud/index.ts";
import { menusPlugin } from "../menus/index.ts";
import { stagePlugin } from "../stage/index.ts";
import { message } from "./messages.ts";
import type { Deps } from "./types.ts";

export type Voice = { say(text: string): void; hush(): void };

/** Reads aloud with the browser's voice, while the player has that on. Texts wait their turn, until a key cuts in. */
export function createVoice({ require }: Deps, signal: AbortSignal): Voice {
  const [{ options }, i18n, input, audio] = [
    require(menusPlugin),
    require(i18nPlugin),
    require(inputPlugin),
    require(audioPlugin),
  ];
  if (!("speechSynthesis" in globalThis)) return { say() {}, hush() {} };
  const on = (): boolean => options.get("selfVoicing");
  const hush = (): void => void (on() && speechSynthesis.cancel());

  function speak(text: string): void {
    const volume = audio.volume("master") * audio.volume("voice");
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: i18n.locale(), volume }));
  }

  // A player who cannot see the options needs a key for it, on any screen.
  input.on(
    "action",
    ({ action, repeat }) => {
      hush();
      if (action !== "selfVoicing" || repeat) return false;
      void options.set("selfVoicing", !on());
      speak(i18n.plain(message(on() ? "voiceOn" : "voiceOff", require(hudPlugin).keys())));
      return true;
    },
    { priority: 400 },
  );
  require(stagePlugin).holdLines(() => on() && speechSynthesis.speaking);
  signal.addEventListener("abort", hush);
  return { hush, say: (text) => void (on() && speak(text)) };
}
