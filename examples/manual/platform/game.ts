import { createApp, platformPlugin, screen, webProvider } from "inkgate";

export const app = createApp({
  plugins: [...screen, platformPlugin],
  pluginConfigs: { platform: { provider: webProvider(), keepAwake: true } },
});
