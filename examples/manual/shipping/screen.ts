import { effectsPlugin } from "inkgate";
import type { AdventureAppOptions } from "inkgate/adventure/screen";

export default {
  plugins: [effectsPlugin],
  pluginConfigs: { stage: { textSpeed: 1.5 } },
} satisfies AdventureAppOptions<typeof effectsPlugin>;
