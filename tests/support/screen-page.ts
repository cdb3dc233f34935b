import * as world from "../../entries/index.ts";
import { type ScreenOptions, startScreen } from "./screen-app.ts";

/** A page for tests of the world plugins. `boot(options)` starts `app`, and `ink` holds their exports. */
Object.assign(globalThis, {
  ink: world,
  async boot(options?: ScreenOptions) {
    Object.assign(globalThis, { app: await startScreen(options) });
  },
});
