/** @jsxImportSource inkgate */
import {
  Appearance,
  Box,
  component,
  defineComponent,
  defineMotion,
  defineStyle,
  defineTokens,
  Exiting,
  NineSlice,
  projection,
  resolve,
  resource,
  Shape,
  Sprite,
  Text,
  Transform,
  tr,
} from "inkgate";
import { stepFrames } from "inkgate/testing";
import { describe, expect, it } from "vitest";
import { show } from "./fixtures/show.ts";

const LINE =
  "The ferry leaves when the tide turns, and not a moment before the old ferryman has had his tea and finished telling everyone on the quay all about it.";
const images = {
  assets: {
    manifest: {
      version: 1,
      bundles: {
        ui: { tier: "lazy", files: [{ kind: "image", key: "gear", path: "gear.png", width: 40, height: 20 }] },
      },
    },
  },
};

describe("layout", () => {
  it("places rows, columns, spacers, stacks and layers", async () => {
    const { rect, errors } = await show(() => (
      <screen style={{ padding: { x: 10, top: 4 }, gap: 6 }}>
        <row key="bar" style={{ height: 20, gap: 2, align: "center" }}>
          <panel key="first" style={{ width: "10%", aspect: 3 }} />
          <spacer />
          <panel key="last" style={{ width: 30, height: 20, margin: { right: 5 } }} />
        </row>
        <stack style={{ alignSelf: "end" }}>
          <panel key="under" style={{ width: 40, height: 40 }} />
          <panel key="over" style={{ width: 10, height: 10 }} />
        </stack>
        <layer key="layer">
          <panel key="corner" style={{ position: "absolute", right: 1, bottom: 2, width: 8, height: 8 }} />
        </layer>
      </screen>
    ));
    expect(["bar", "first", "last", "under", "over", "layer", "corner"].map(rect)).toEqual([
      [10, 4, 300, 20],
      [10, 9, 30, 10],
      [275, 4, 30, 20],
      [270, 30, 40, 40],
      [285, 45, 10, 10],
      [0, 0, 320, 200],
      [311, 190, 8, 8],
    ]);
    expect(errors()).toEqual([]);
  });

  it("wraps prose in a row, and leaves its label and its button whole", async () => {
    const { app, rect } = await show(() => (
      <row style={{ width: 200, align: "start" }}>
        <text key="name">Otto:</text>
        <column>
          <text key="line" content={LINE} />
        </column>
        <button key="more">Go on</button>
      </row>
    ));
    const [name, line, more] = ["name", "line", "more"].map(rect);
    expect([name[3], more[3], more[0] + more[2]]).toEqual([9, 9, 200]);
    expect(line[3]).toBe(9 * app.text.lines(LINE, "body", { width: line[2] }).length);
    expect(line[3]).toBeGreaterThan(27);
  });

  it("sizes pictures by their files, and gives the renderer each look", async () => {
    const { app, rect } = await show(
      () => (
        <panel
          key="panel"
          style={{ align: "start", nineSlice: "gear", tint: 0xff0000, fill: 1, radius: 3, alpha: 0.5 }}
        >
          <image key="own" texture="gear" />
          <image key="wide" texture="gear" fit="cover" style={{ width: 80 }} />
          <button style={{ width: 16, height: 16 }}>
            <icon key="icon" name="gear" />
          </button>
        </panel>
      ),
      {},
      { pluginConfigs: images },
    );
    expect(["own", "wide", "icon"].map(rect)).toEqual([
      [0, 0, 40, 20],
      [0, 20, 80, 40],
      [0, 60, 16, 16],
    ]);
    const get = (key, type) => app.world.get(app.ui.find(key), type);
    expect(get("wide", Sprite)).toMatchObject({ texture: "gear", fit: "cover", width: 80 });
    expect([get("panel", NineSlice).tint, get("panel", Shape).radius, get("panel", Appearance).alpha]).toEqual([
      0xff0000, 3, 0.5,
    ]);
    expect(get("wide", Box)).toEqual({ x: 0, y: 20, width: 80, height: 40 });
  });

  it("follows the window: its shape, its breakpoints and its safe area", async () => {
    const style = {
      height: 10,
      width: "100%",
      margin: { top: "safeArea.top" },
      when: { landscape: { height: 20 }, wide: { width: 50 } },
    };
    const { app, rect } = await show(
      () => <row key="bar" style={style} />,
      {},
      { config: { referenceSide: 100 }, pluginConfigs: { renderer: {} } },
    );
    expect(rect("bar")).toEqual([0, 0, 100, 10]);
    app.renderer.resize({ width: 400, height: 200, safeArea: { top: 30, left: 0, right: 0, bottom: 0 } });
    expect(rect("bar")).toEqual([0, 15, 50, 20]);
    app.renderer.resize({ width: 240, height: 200 });
    expect(rect("bar")).toEqual([0, 0, 120, 20]);
  });

  it("scales what is too large into its parent", async () => {
    const { rect } = await show(() => (
      <screen>
        <panel key="big" style={{ width: 640, height: 100, fit: "contain" }} />
      </screen>
    ));
    expect(rect("big")).toEqual([0, 25, 320, 50]);
  });

  it("keeps 150 characters inside the view wherever they are spoken from, also when the scene scrolls", async () => {
    const speech = ({ x, y }) => (
      <text
        key="speech"
        content={LINE}
        style={{ strokeWidth: 1, position: "absolute", left: x, top: y, anchor: { x: 0.5, y: 1 }, keepInside: 2 }}
      />
    );
    const { app, set, rect } = await show(speech, { x: 0, y: 0 });
    const camera = app.world.spawn();
    app.world.host("hud", camera);
    for (const scrolled of [0, -250, 90]) {
      for (const [x, y] of [
        [160, 400],
        [-50, 100],
        [318, 100],
        [160, 0],
      ]) {
        set({ x, y });
        app.world.set(camera, Transform, { x: scrolled });
        const [left, top, width, height] = rect("speech");
        expect(Math.min(left, top, 320 - left - width, 200 - top - height)).toBeGreaterThanOrEqual(2);
        expect(app.text.measure(LINE, { strokeWidth: 1 }, { width })).toEqual({ width, height });
      }
    }
    expect(LINE).toHaveLength(150);
  });

  it("draws a projection inside the element that hosts it", async () => {
    const { app, set } = await show(({ hosts }) => <panel key="board" hosts={hosts} style={{ margin: 30 }} />, {
      hosts: ["piece"],
    });
    app.world.mount(projection({ name: "piece", from: () => 1, view: () => [Transform({ x: 5 })] }));
    app.time.step(16);
    const at = () => app.renderer.toView(app.world.resolve({ projection: "piece" }), { x: 0, y: 0 });
    expect(at()).toEqual({ x: 35, y: 30 });
    set({ hosts: [] });
    expect(at()).toEqual({ x: 5, y: 0 });
  });
});

describe("styles", () => {
  it("merges variants in a fixed order, and refuses an unknown key", () => {
    const { ink } = defineTokens({ ink: 1 });
    const style = defineStyle({
      fill: ink,
      gap: 2,
      is: { disabled: { fill: 4 }, hover: { fill: 3 } },
      when: { wide: { fill: 2, gap: 8 } },
    });
    expect(
      [{}, { wide: true, hover: true }, { hover: true, disabled: true }].map((flags) => resolve(style, flags)),
    ).toEqual([
      { fill: 1, gap: 2 },
      { fill: 3, gap: 8 },
      { fill: 4, gap: 2 },
    ]);
    expect(() => defineStyle({ is: { hover: { pading: 1 } } })).toThrow('Did you mean "padding"?');
    expect(() => defineStyle({ is: { hovr: {} } })).toThrow('Did you mean "hover"?');
  });

  it("logs each mistake once with its place, and shows the rest", async () => {
    const Broken = defineComponent("Broken", {
      view: () => {
        throw new Error("no luck");
      },
    });
    const Endless = () => (
      <row>
        <Endless />
      </row>
    );
    const { set, node, errors } = await show(
      ({ n }) => (
        <column key="menu">
          <row key="a">
            <buton />
          </row>
          <row key="b" style={{ width: "10px" }} />
          <text key="c" style="titel" content={`${n}`} />
          <row key="d">
            <spacer key="x" />
            <spacer key="x" />
          </row>
          <button key="e" intent="go" local={{ n }} />
          <Broken n={n} />
          <Endless />
        </column>
      ),
      { n: 1 },
    );
    set({ n: 2 });
    expect(
      errors()
        .map((line) => line.split("\n")[0].replace(/(<row>\/)+/, "…"))
        .sort(),
    ).toEqual([
      "ui: Broken: no luck",
      "ui: menu/a: There is no tag <buton>.",
      "ui: menu/b: 10px is not a length.",
      'ui: menu/c: There is no text style "titel".',
      'ui: menu/d: Two of its children have the key "x".',
      "ui: menu/e: It has both an intent and a local write.",
      "ui: menu/…<row>: Elements nest more than 100 deep.",
    ]);
    expect(node("c").text).toBe("2");
  });
});

it("gives up on a component that shows itself twice", async () => {
  const Twice = () => [<Twice />, <Twice />];
  const { errors } = await show(() => <Twice />);
  expect(errors().at(-1)).toContain("More than 50000 elements came in one frame.");
});

describe("updates", () => {
  const Item = defineComponent("Item", { view: ({ name, fill }) => <text content={name} style={{ fill }} /> });
  const list = ({ names, fill }) => (
    <column key="list" style={{ align: "start" }}>
      {names.map((name, at) => (
        <Item key={name} name={name} fill={at === 0 ? fill : 0} />
      ))}
    </column>
  );

  it("does nothing in a still frame, and for a change only what it touched", async () => {
    const names = Array.from({ length: 20 }, (_, at) => `item ${at}`);
    const { app, set } = await show(list, { names, fill: 1 });
    const cost = (work) => {
      const before = app.ui.stats();
      work();
      return ["views", "layouts", "paints"].map((name) => app.ui.stats()[name] - before[name]);
    };
    expect(cost(() => stepFrames(app, 10, 16))).toEqual([0, 0, 0]);
    expect(cost(() => set({ fill: 2 }))).toEqual([1, 0, 1]);
    expect(cost(() => set({ names: [...names, "item"] }))).toEqual([1, 1, 2]);
  });

  it("leaves a pinned element alone while other things move, and counts each screen's changes", async () => {
    const pinned = ({ fill }) => <row key="tip" style={{ width: 9, height: 9, fill, keepInside: 1 }} />;
    const { app, set } = await show(pinned, { fill: 1 });
    const revisions = () => [app.ui.revision(), app.ui.revision(["tip"])];
    const [all, others] = revisions();
    app.world.set(app.world.spawn(), Transform, { x: 5 });
    stepFrames(app, 2, 16);
    expect(revisions()).toEqual([all, others]);
    set({ fill: 2 });
    expect(revisions()).toEqual([all + 1, others]);
  });

  it("keeps a keyed element's entity as it moves, and leaves nothing behind", async () => {
    const { app, set, node } = await show(list, { names: [], fill: 1 });
    const empty = [app.world.entities().length, app.ui.stats().elements];
    set({ names: ["a", "b", "c"] });
    const entity = app.ui.find("c");
    set({ names: ["c", "d", "a"] });
    expect(node("list").children.map(({ text, rect }) => [text, rect.y])).toEqual([
      ["c", 0],
      ["d", 9],
      ["a", 18],
    ]);
    expect([app.ui.find("c"), app.world.resolve({ projection: "hud", key: "c" }), app.ui.find("b")]).toEqual([
      entity,
      entity,
      undefined,
    ]);
    set({ names: [] });
    expect([app.world.entities().length, app.ui.stats().elements]).toEqual(empty);
  });

  it("lays text out again in a new locale", async () => {
    const i18n = { locales: { en: { quit: "Quit" }, de: { quit: "Spiel beenden" } } };
    const { app, node } = await show(() => <button key="quit">{tr("quit")}</button>, {}, { pluginConfigs: { i18n } });
    await app.i18n.setLocale("de");
    expect(node("quit")).toMatchObject({
      rect: app.text.measure("Spiel beenden"),
      children: [{ text: "Spiel beenden" }],
    });
  });

  it("shows a bound value without running the view", async () => {
    const [Counter, Clock] = [component("Counter", { value: 0 }), resource("Clock", { time: "<b>" })];
    const { app, node } = await show(() => (
      <>
        <text key="count" components={[Counter({ value: 7 })]} bind={{ component: Counter, field: "value" }} />
        <text key="time" bind={{ resource: Clock, field: "time" }} />
      </>
    ));
    expect(app.world.get(app.world.resolve({ projection: "hud", key: "count" }), Text).content).toBe("7");
    app.world.set(app.ui.find("count"), Counter, { value: 41.7 });
    expect([node("count").text, node("time").text, app.world.projections()[0].views]).toEqual(["42", "<b>", 1]);
  });

  it("plays enter and exit motions, also while paused", async () => {
    const motion = defineMotion({
      states: { gone: { Appearance: { alpha: 0 } } },
      transition: { ms: 100, ease: "linear" },
      on: { enter: "gone", exit: "gone" },
    });
    const { app, set } = await show(
      ({ on }) => (
        <screen>
          {on && (
            <row key="outer">
              <panel key="note" motion={motion} />
            </row>
          )}
        </screen>
      ),
      { on: false },
    );
    app.lifecycle.push("menu");
    set({ on: true });
    const [outer, note] = [app.ui.find("outer"), app.ui.find("note")];
    app.time.step(50);
    expect(app.world.get(note, Appearance).alpha).toBeCloseTo(0.5);
    app.time.step(50);
    set({ on: false });
    expect([app.ui.find("note"), app.world.has(outer, Exiting), app.world.alive(note)]).toEqual([
      undefined,
      true,
      true,
    ]);
    stepFrames(app, 2, 60);
    expect([app.world.alive(outer), app.world.alive(note)]).toEqual([false, false]);
  });
});

it("lints small targets, text that overflows in a locale that is not loaded yet, and unexplained absolutes", async () => {
  const i18n = {
    locales: {
      en: { quit: "Quit" },
      de: async () => ({
        quit: "Das Spiel jetzt sofort und ganz und gar beenden, ohne es vorher noch einmal zu speichern",
      }),
    },
  };
  const { app, rect } = await show(
    () => (
      <screen key="menu">
        <button key="quit" style={{ width: 50, height: 44 }}>
          <text key="label" content={tr("quit")} />
        </button>
        <button key="tiny" style={{ width: 50, height: 20 }} />
        <spacer key="loose" style={{ position: "absolute" }} />
        <spacer style={{ position: "absolute", reason: "a badge" }} />
        <scroll style={{ height: 20 }}>
          <text content={LINE.repeat(3)} />
        </scroll>
      </screen>
    ),
    {},
    { pluginConfigs: { i18n } },
  );
  const before = rect("label");
  expect((await app.ui.lint()).map(({ rule, path, locale }) => [rule, path, locale])).toEqual([
    ["tap-target", "menu/tiny", undefined],
    ["absolute-without-reason", "menu/loose", undefined],
    ["text-overflow", "menu/quit/label", "de"],
  ]);
  expect([rect("label"), app.i18n.locale()]).toEqual([before, "en"]);
});
