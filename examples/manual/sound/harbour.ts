import { audioPlugin, createApp, defineGame, type Model, screen, type } from "inkgate";

type Player = { volumes: { music: number; voice: number } };

const { ambience, defineFlow, defineNode, music, voice } = defineGame<{
  player: Player;
  session: Record<string, never>;
  assets: string;
  strings: Record<string, unknown>;
}>();

const arrive = defineNode({
  outcomes: { done: type() },
  async run({ fx, out }) {
    await fx(music("harbour.theme", { fadeMs: 2000 }));
    await fx(ambience(["harbour.waves", "harbour.gulls"], { volume: 0.5 }));
    await fx(voice("otto.welcome"));
    return out.done();
  },
});
const quay = defineNode({ outcomes: { sail: type() }, rest: true, checkpoint: true });
const mainFlow = defineFlow("main", {
  nodes: { quay, arrive },
  start: "quay",
  edges: { quay: { sail: "arrive" }, arrive: { done: "quay" } },
});

export const createGame = () =>
  createApp({
    plugins: [...screen, audioPlugin],
    pluginConfigs: {
      model: { initialPlayer: { volumes: { music: 0.4, voice: 1 } } },
      flow: { mainFlow },
      audio: { volumes: (player: Model.Json) => (player as Player).volumes },
    },
  });
