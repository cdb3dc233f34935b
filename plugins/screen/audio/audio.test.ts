import { ambience, createApp, defineGame, music, sfx, type, voice } from "inkgate";
import { createHeadless } from "inkgate/testing";
import { expect, it } from "vitest";
import { startGame } from "../anim/fixtures/start-game.ts";

const noisy = async ({ fx }) => {
  for (const effect of [sfx("a"), voice("b"), music("c"), ambience(["d", "e"])]) await fx(effect);
};

it("lets a node with sounds run where there is no device, and remembers the loops", async () => {
  for (const mode of ["live", "fast"]) {
    const app = await startGame();
    app.flow.setMode(mode);
    await app.act(noisy);
    expect([app.flow.state().path, app.audio.unlocked(), app.logged("error")]).toEqual(["home", false, []]);
    expect(app.audio.current()).toEqual({ music: "c", ambience: ["d", "e"], voice: null });
  }
});

it("lets the same node run in a game without the plugin", async () => {
  const { defineFlow, defineNode } = defineGame();
  const boot = defineNode({ outcomes: { done: type() }, run: async (ctx) => (await noisy(ctx)) ?? ctx.out.done() });
  const home = defineNode({ outcomes: { again: type() }, rest: true, checkpoint: true });
  const edges = { home: { again: "boot" }, boot: { done: "home" } };
  const mainFlow = defineFlow("main", { nodes: { home, boot }, start: "home", edges });
  const game = await createHeadless(createApp({ pluginConfigs: { flow: { mainFlow } } }));
  expect((await game.play("again")).path).toBe("home");
});

it("takes volumes from the committed player, without undoing a change made since", async () => {
  const app = await startGame({
    model: { initialPlayer: { audio: { music: 0.2, old: 1 }, coins: 0 } },
    audio: { volumes: (player) => player.audio, buses: { steps: 0.4 } },
  });
  const volumes = () => ["master", "music", "sfx", "voice", "steps"].map(app.audio.volume);
  expect(volumes()).toEqual([1, 0.2, 1, 1, 0.4]);
  app.audio.setVolume("music", 0.7);
  await app.act(({ player }) => Object.assign(player.audio, { voice: 3 }));
  expect(volumes()).toEqual([1, 0.7, 1, 1, 0.4]);
  await app.act(({ player }) => Object.assign(player.audio, { music: 0 }));
  expect([app.audio.volume("music"), app.logged("error")]).toEqual([0, []]);
});

it("refuses a wrong bus, volume, loop or set of samples", async () => {
  const files = [{ kind: "audio", key: "bell", path: "bell.ogg" }];
  const { audio } = await startGame({
    assets: { manifest: { version: 1, bundles: { all: { tier: "lazy", files } } } },
  });
  const channels = [new Float32Array(10)];
  expect(() => audio.setVolume("musik", 1)).toThrow('Did you mean "music"?');
  expect(() => audio.play("bell", { bus: "ui" })).toThrow("pluginConfigs.audio.buses");
  expect(() => audio.setVolume("sfx", Number.NaN)).toThrow("cannot be NaN");
  expect(() => audio.music("bell", { loop: { start: 5, end: 2 } })).toThrow("loops from 5 to 2");
  expect(() => audio.music("bell", { fadeMs: -1 })).toThrow("fadeMs -1");
  expect(() => audio.addSound("bell", { sampleRate: 8000, channels })).toThrow("is the key of a file");
  expect(() => audio.addSound("beep", { sampleRate: 44, channels })).toThrow("sample rate of 44");
  expect(() => audio.addSound("beep", { sampleRate: 8000, channels: [[0, 1]] })).toThrow("no usable samples");
  expect(() => audio.addSound("beep", { sampleRate: 8000, channels: [new Uint8Array(8000 * 601)] })).toThrow("longer");
});
