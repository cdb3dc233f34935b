import { createApp } from "inkgate";
import { describe, expect, it } from "vitest";

const modelOf = (seed = 42) => createApp({ pluginConfigs: { model: { seed } } }).model;
const streamOf = (id = "dice", seed = 42) => modelOf(seed).store.begin().rng.stream(id);
const times = (count, draw) => Array.from({ length: count }, draw);
const share = (draws, value) => draws.filter((draw) => draw === value).length / draws.length;

describe("rng streams", () => {
  // Saves depend on these numbers. They come from a separate implementation of FNV-1a and SplitMix32.
  it("keep the generator of the save format", () => {
    const model = modelOf();
    const transaction = model.store.begin();
    expect(times(4, () => transaction.rng.stream("dice").int(2 ** 32))).toEqual([
      1704188106, 3561902182, 1358177074, 3213343686,
    ]);
    expect(model.rng.peek("dice")).toBeUndefined();
    expect(transaction.commit().doc).toEqual([{ op: "add", path: ["rng", "streams", "dice"], value: 430699980 }]);
    expect(model.rng.peek("dice")).toBe(430699980);
  });

  it.each(["other", "__proto__", "constructor"])("go on across commits, whatever %s draws or is discarded", (other) => {
    const { store, rng } = modelOf();
    const faces = times(8, () => {
      store.begin().rng.stream("dice").int(6);
      const transaction = store.begin();
      transaction.rng.stream(other).int(6);
      const face = transaction.rng.stream("dice").range(1, 6);
      transaction.commit();
      return face;
    });
    expect(faces).toEqual([1, 5, 5, 1, 6, 4, 5, 3]);
    expect(rng.peek(other)).toBeTypeOf("number");
  });

  it("differ by seed and by id", () => {
    expect(
      new Set([streamOf(), streamOf("dice", 43), streamOf("dicf")].map((stream) => stream.int(2 ** 32))).size,
    ).toBe(3);
  });

  it("draw fairly", () => {
    const stream = streamOf();
    const table = [0, 1, 3].map((weight) => ({ weight }));
    const weighted = times(20_000, () => stream.weighted(table));
    expect(share(weighted, table[0])).toBe(0);
    expect(new Set(times(200, () => stream.range(-1, 1)))).toEqual(new Set([-1, 0, 1]));
    for (const quarter of [
      share(weighted, table[1]),
      share(
        times(20_000, () => stream.chance(1, 4)),
        true,
      ),
      share(
        times(20_000, () => stream.pick(["a", "b", "c", "d"])),
        "d",
      ),
      // A plain remainder would draw the lowest quarter of this range 3 times in 8.
      share(
        times(20_000, () => stream.int(3 * 2 ** 30) < 3 * 2 ** 28),
        true,
      ),
    ]) {
      expect(Math.abs(quarter - 0.25)).toBeLessThan(0.015);
    }
  });

  it.each([
    ["int", 0],
    ["int", 1.5],
    ["range", 3, 2],
    ["range", 0.5, 1.5],
    ["pick", []],
    ["weighted", [{ weight: 0 }]],
    ["weighted", [{ weight: 2 }, { weight: -1 }]],
    ["chance", 0.5, 1],
    ["chance", 1, 0],
  ])("refuse %s(%j, …)", (method, ...values) => {
    expect(() => streamOf()[method](...values)).toThrow('The rng stream "dice" cannot draw');
  });
});
