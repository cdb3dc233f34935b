import { describe, expect, it } from "vitest";
import { useBrowser } from "../../../tests/support/browser.ts";

const RATE = 16_000;
const FORMATS = ["wav", "ogg", "mp3", "m4a", "opus", "flac"];

/** A WAV file whose level at each moment is `level(seconds)`, so that a rendered sample tells what was playing. */
function wav(seconds, level) {
  const count = seconds * RATE;
  const file = Buffer.alloc(44 + count * 2);
  file.write("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\0\0\0\0\0\0\0\0\x02\0\x10\0data");
  for (const [at, value] of [
    [4, 36 + count * 2],
    [24, RATE],
    [28, RATE * 2],
    [40, count * 2],
  ])
    file.writeUInt32LE(value, at);
  for (let at = 0; at < count; at++) file.writeInt16LE(Math.round(level(at / RATE) * 32_767), 44 + at * 2);
  return file;
}

const browser = useBrowser(new URL("../anim/fixtures/page.ts", import.meta.url), {
  root: new URL("./fixtures/", import.meta.url),
  files: {
    "half.wav": wav(1, () => 0.5),
    "quarter.wav": wav(0.5, () => 0.25),
    "steps.wav": wav(1, (t) => 0.1 * (1 + Math.floor(t * 4))),
    "tone.wav": wav(0.5, (t) => 0.5 * Math.sin(2 * Math.PI * 440 * t)),
    "broken.ogg": "not a sound",
  },
});
const sound = (key, path = `${key}.wav`, more = {}) => ({ kind: "audio", key, path, ...more });
const files = [
  ...["half", "quarter", "steps"].map((key) => sound(key)),
  ...FORMATS.map((format) => sound(format, `tone.${format}`)),
  sound("broken", "broken.ogg"),
  sound("streamed", `data:audio/wav;base64,${wav(0.2, (t) => (t < 0.02 ? 0.1 : 0.4)).toString("base64")}`, {
    stream: true,
  }),
];
const assets = { manifest: { version: 1, bundles: { sounds: { tier: "lazy", files } } } };

/**
 * Renders two seconds offline. `script` runs in the page: `await until(seconds)` renders up to that moment, and
 * `await heard(count)` waits until so many sounds have started.
 */
async function render(script, configs = {}) {
  const page = await browser.open();
  const { channels, result } = await page.evaluate(
    async ({ source, configs, rate }) => {
      const context = new OfflineAudioContext(2, rate * 2, rate);
      const { scenes = [], ...others } = configs;
      const feature = { scenes: scenes.map(([id, spec]) => ink.defineScene(id, spec)) };
      await boot({
        ...others,
        feature,
        renderer: { mount: false },
        audio: { context, journal: 50, buses: { music: 1 }, ...configs.audio },
      });
      let rendered: Promise<AudioBuffer> | undefined;
      const go = () => {
        if (rendered) context.resume();
        rendered ??= context.startRendering();
      };
      const until = async (seconds) => {
        const reached = context.suspend(seconds);
        go();
        await reached;
      };
      const heard = async (count) => {
        while (app.audio.journal().length < count) await app.frame(0);
      };
      const result = await new Function(`return ${source}`)()({ until, heard });
      go();
      const buffer = await rendered;
      return { result, channels: [0, 1].map((channel) => JSON.stringify([...buffer.getChannelData(channel)])) };
    },
    { source: script.toString(), configs: { assets, ...configs }, rate: RATE },
  );
  const [left, right] = channels.map((channel) => JSON.parse(channel));
  const level = (samples, seconds) => Math.round(samples[Math.round(seconds * RATE)] * 100) / 100 + 0;
  return { page, result, left, at: (...moments) => moments.map((t) => level(left, t)), right: (t) => level(right, t) };
}

describe("rendered sound", () => {
  it("multiplies a sound by its own volume, its bus and the master, and mutes without forgetting", async () => {
    const { at, result } = await render(async ({ until }) => {
      app.audio.setVolume("master", 0.5);
      app.audio.setVolume("sfx", 0.8);
      await app.act(({ fx }) => fx(ink.sfx("half", { volume: 0.5 })));
      while (app.flow.state().path !== "home") await app.frame(0);
      await until(0.2);
      app.audio.mute("sfx", true);
      await until(0.4);
      app.audio.mute("sfx", false);
      return app.audio.volume("sfx");
    });
    expect([...at(0, 0.1, 0.3, 0.5, 1.1), result]).toEqual([0.1, 0.1, 0, 0.1, 0, 0.8]);
  });

  it.each(FORMATS)("decodes %s", async (format) => {
    const { left } = await render(`() => app.audio.play("${format}").started`);
    const middle = left.slice(0.15 * RATE, 0.4 * RATE);
    const rises = middle.filter((sample, at) => sample >= 0 && middle[at - 1] < 0).length;
    expect(Math.abs(rises - 110)).toBeLessThanOrEqual(1);
    expect(Math.max(...middle)).toBeCloseTo(0.5, 1);
  });

  it("cross-fades with scenes, leaves the playing track alone, and fades out", async () => {
    const scenes = [
      ["a", { music: "half" }],
      ["b", { music: "quarter" }],
      ["c", {}],
    ];
    const { at, result } = await render(
      async ({ until, heard }) => {
        await app.scenes.show("a");
        await heard(1);
        await until(0.4);
        await app.scenes.show("b");
        await heard(2);
        await until(1);
        await app.scenes.show("c");
        await app.act(({ fx }) => fx(ink.music("quarter")));
        await until(1.2);
        await app.act(({ fx }) => fx(ink.music(null, { fadeMs: 500 })));
        return app.audio.journal().map(({ kind, key }) => `${kind} ${key}`);
      },
      { scenes, audio: { musicFadeMs: 200 } },
    );
    expect(at(0.1, 0.3, 0.48, 0.7, 1.1, 1.5, 1.8)).toEqual([0.25, 0.5, 0.4, 0.25, 0.25, 0.1, 0]);
    expect(result).toEqual(["music half", "music quarter"]);
  });

  it("plays an intro once, then loops between the loop points with no gap", async () => {
    const { left, at } = await render(({ heard }) => app.audio.music("steps") ?? heard(1), {
      audio: { musicFadeMs: 0, tracks: { steps: { loop: { start: 0.25, end: 0.75 } } } },
    });
    expect(at(0.1, 0.3, 0.7499, 0.7501, 1.1, 1.3)).toEqual([0.1, 0.2, 0.3, 0.2, 0.3, 0.2]);
    expect(left.slice(0.25 * RATE).every((sample) => sample > 0.19 && sample < 0.31)).toBe(true);
  });

  it("layers ambience on the effects bus, and keeps the loops that stay", async () => {
    const { at, result } = await render(
      async ({ until, heard }) => {
        await app.act(({ fx }) => fx(ink.ambience(["steps", "quarter"])));
        await heard(2);
        await until(0.6);
        app.audio.ambience("steps");
        await until(1.6);
        app.audio.setVolume("sfx", 0);
        return app.audio.current();
      },
      { audio: { musicFadeMs: 0 } },
    );
    expect(at(0.1, 0.55, 0.8, 1.1, 1.8)).toEqual([0.35, 0.55, 0.4, 0.1, 0]);
    expect(result).toEqual({ music: null, ambience: ["steps"], voice: null });
  });

  it("ducks music under a voice, holds the voice in a pause, and reports its end", async () => {
    const { at, page } = await render(
      async ({ until, heard }) => {
        app.audio.music("half");
        await heard(1);
        await until(0.04);
        app.on("audio:voice-ended", (event) => Object.assign(globalThis, { event }));
        await app.act(({ fx }) => fx(ink.voice("steps")));
        await heard(2);
        await until(0.4);
        app.lifecycle.push("menu");
        globalThis.held = [app.audio.current().voice, app.flow.state().path];
        await until(0.8);
        app.lifecycle.pop("menu");
      },
      { audio: { musicFadeMs: 0 } },
    );
    expect(at(0.02, 0.35, 0.6, 0.85, 1.4)).toEqual([0.5, 0.45, 0.25, 0.45, 0.65]);
    await page.waitForFunction(() => app.flow.state().path === "home");
    expect(await page.evaluate(() => [held, event])).toEqual([["steps", "act"], { key: "steps", ending: "ended" }]);
  });

  it("stops a voice for the next one, and when its line is skipped", async () => {
    const { at, result } = await render(async ({ until, heard }) => {
      const first = app.audio.voice("half");
      await heard(1);
      await until(0.2);
      await app.act(({ fx }) => fx(ink.voice("quarter")));
      await heard(2);
      await until(0.4);
      app.flow.fx.skip();
      await app.frame(0);
      return [await first.done, app.flow.state().path];
    });
    expect([...at(0.1, 0.3, 0.5), ...result]).toEqual([0.5, 0.25, 0, "stopped", "home"]);
  });

  it("plays a voice that comes 600 ms late, and no effect that does", async () => {
    const { result } = await render(async () => {
      const sounds = [app.audio.voice("half"), app.audio.play("half")];
      app.time.step(600);
      return Promise.all(sounds.map(({ started }) => started));
    });
    expect(result).toEqual([true, false]);
  });

  it("gives up a voice that has not started in five seconds of play, and never plays it later", async () => {
    const { left, result } = await render(async () => {
      const { done } = app.audio.voice("half");
      app.lifecycle.push("menu");
      app.time.step(9000);
      app.lifecycle.pop("menu");
      app.time.step(4999);
      const early = await Promise.race([done, "waiting"]);
      app.time.step(1);
      const ending = await done;
      await app.assets.settled();
      await app.audio.play("half", { volume: 0 }).started;
      return [early, ending];
    });
    expect([...result, Math.max(...left)]).toEqual(["waiting", "silent", 0]);
  });

  it("plays samples of each kind, panned and at another rate, until they are removed", async () => {
    const { at, right, result } = await render(async ({ until }) => {
      const add = (key, channel) => app.audio.addSound(key, { sampleRate: 8000, channels: [channel] });
      add("float", new Float32Array(1600).fill(0.3));
      add("short", new Int16Array(1600).fill(-16_384));
      add("byte", new Uint8Array(1600).fill(160));
      await app.audio.play("float", { pan: 1 }).started;
      await until(0.4);
      await app.audio.play("short", { rate: 2 }).started;
      await until(0.8);
      await app.audio.play("byte").started;
      app.audio.removeSound("byte");
      return app.audio.play("byte").done;
    });
    expect([right(0.1), ...at(0.1, 0.45, 0.55, 0.9), result]).toEqual([0.3, 0, -0.5, 0, 0.25, "silent"]);
  });

  it("logs one line for a broken or unknown sound, and goes on", async () => {
    const { result } = await render(async () => {
      for (const key of ["broken", "broken", "halff"]) await app.audio.voice(key).done;
      return app.logged("warn");
    });
    expect(result).toEqual([
      expect.stringMatching(/"broken" could not be loaded from broken.ogg.*WAV, OGG or MP3/),
      expect.stringContaining('Did you mean "half"?'),
    ]);
  });
});

describe("a live context", () => {
  const open = () => browser.open({ query: new URLSearchParams({ assets: JSON.stringify(assets) }).toString() });
  const hears = (page, level) =>
    page.waitForFunction((wanted) => {
      const samples = new Float32Array(256);
      analyser.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample - wanted) < 0.005);
    }, level);

  it("starts the music that was asked for while blocked at the first tap, and no earlier effect", async () => {
    const page = await open();
    await page.mouse.click(10, 10);
    await hears(page, 0.4 * 0.6);
    expect(await page.evaluate(() => before)).toEqual({ unlocked: false, journal: [], path: "home" });
    expect(await page.evaluate(() => [app.audio.unlocked(), ...app.audio.journal().map(({ key }) => key)])).toEqual([
      true,
      "steps",
    ]);
  });

  /** Unlocks the sound, and keeps each media element in `elements`. */
  async function openForStreams() {
    const page = await open();
    await page.keyboard.press("a");
    await hears(page, 0.4 * 0.6);
    await page.evaluate(() => {
      app.audio.setVolume("music", 1);
      globalThis.elements = [];
      const create = context.createMediaElementSource.bind(context);
      context.createMediaElementSource = (element) => elements.push(element) && create(element);
    });
    return page;
  }

  it("streams a track round its loop by turns without decoding it, and stops the clock in the background", async () => {
    const page = await openForStreams();
    await page.evaluate(() => {
      context.decodeAudioData = () => Promise.reject(new Error("It was decoded."));
      globalThis.starts = [];
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        starts.push([elements.indexOf(this), this.currentTime]);
        return play.call(this);
      };
      app.audio.music("streamed", { stream: true, loop: { start: 0.03 }, volume: 0.9 });
    });
    await page.waitForFunction(() => starts.length >= 3);
    await hears(page, 0.4 * 0.9);
    const [first, second, third] = await page.evaluate(() => starts);
    expect([first, second, third[0]]).toEqual([[0, 0], [1, expect.closeTo(0.03)], 0]);
    await page.evaluate(() => app.lifecycle.push("background"));
    await page.waitForFunction(() => context.state === "suspended" && elements.every(({ paused }) => paused));
    await page.evaluate(() => app.lifecycle.pop("background"));
    await page.waitForFunction(() => context.state === "running" && elements.some(({ paused }) => !paused));
    expect(await page.evaluate(() => app.logged("warn"))).toEqual([]);
  });

  it("goes on from memory with a track that the manifest streams, and lets its elements go", async () => {
    const page = await openForStreams();
    await page.evaluate(() => app.audio.music("streamed", { volume: 0.9 }));
    await page.waitForFunction(() => elements.length > 0 && elements.every((element) => !element.hasAttribute("src")));
    await hears(page, 0.4 * 0.9);
    await page.evaluate(() => app.audio.music(null));
    await hears(page, 0);
    expect(await page.evaluate(() => app.logged("warn"))).toEqual([]);
  });
});
