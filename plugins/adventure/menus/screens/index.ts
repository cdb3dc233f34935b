import type { Screen } from "../types.ts";
import { key } from "./controls.tsx";
import { confirm, problem, report } from "./dialogs.tsx";
import { hints } from "./hints.tsx";
import { history, rewind } from "./history.tsx";
import { name } from "./name.tsx";
import { options } from "./options.tsx";
import { pause } from "./pause.tsx";
import { profiles } from "./profiles.tsx";
import { load, save } from "./slots.tsx";
import { stale } from "./stale.tsx";

export const screens: Readonly<Record<string, Screen>> = {
  pause,
  save,
  load,
  confirm,
  problem,
  stale,
  history,
  rewind,
  hints,
  report,
  profiles,
  name,
  options,
  key,
};
