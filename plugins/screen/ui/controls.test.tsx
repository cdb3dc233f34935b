/** @jsxImportSource inkgate */
import { defineComponent, defineFeature, defineGame, LocalWrite, popup, Shape, Text, type } from "inkgate";
import { describe, expect, it, vi } from "vitest";
import { show } from "./fixtures/show.ts";

const { defineNode, defineFlow } = defineGame();
const size = { width: 40, height: 20 };
const tap = (app, key, how) => app.input.tap(app.ui.find(key), how);
const keys = (app, ...names) => names.map((name) => app.input.key(name) && app.ui.focused()?.key);

/** A game that runs `script` in one node, and then rests. */
async function play(view, script, ui = []) {
  const run = defineNode({ outcomes: { done: type() }, run: async ({ fx, out }) => out.done(await script(fx)) });
  const end = defineNode({ outcomes: { again: type() }, rest: true, checkpoint: true });
  const mainFlow = defineFlow("main", {
    nodes: { end, run },
    start: "end",
    edges: { run: { done: "end" }, end: { again: "run" } },
  });
  const shown = await show(
    view,
    {},
    { plugins: [defineFeature("menus", { ui })], pluginConfigs: { flow: { mainFlow } } },
  );
  shown.app.flow.run();
  const opens = (...intents) =>
    vi.waitFor(() => expect(shown.app.flow.gate.state().allowed).toEqual(intents), { interval: 1 });
  await opens("again");
  return { ...shown, opens };
}

describe("buttons", () => {
  it("write local state, which each instance keeps for itself through new props", async () => {
    const Counter = defineComponent("Counter", {
      local: ({ from }) => ({ n: from }),
      view: ({ name }, { n }, setLocal) => (
        <row>
          <button key={`${name}+`} local={(local) => ({ n: local.n + 1 })} style={size} />
          <button key={`${name}0`} local={{ n: 0 }} onSecondaryTap={() => setLocal({ n: -n })} style={size} />
        </row>
      ),
    });
    const { app, set, node } = await show(
      ({ from }) => (
        <column>
          <Counter key="a" name="a" from={from} />
          <Counter key="b" name="b" from={5} />
        </column>
      ),
      { from: 1 },
    );
    for (const key of ["a+", "a+", "b0"]) tap(app, key);
    set({ from: 9 });
    expect([node("a").local, node("b").local, node("a").component]).toEqual([{ n: 3 }, { n: 0 }, "Counter"]);
    tap(app, "a0", { button: "secondary" });
    expect([node("a").local, app.world.get(app.ui.find("a0"), LocalWrite).patch]).toEqual([{ n: -3 }, { n: 0 }]);
  });

  it("call back while paused, and keep taps from what is behind them", async () => {
    const calls = [];
    const log = (name) => (value) => calls.push([name, value]);
    const { app, set } = await show(
      ({ disabled }) => (
        <screen>
          <panel style={{ height: 50 }}>
            <button
              key="verb"
              state={{ disabled }}
              style={size}
              onTap={log("tap")}
              onSecondaryTap={() => calls.push("second")}
            />
          </panel>
        </screen>
      ),
      { disabled: false },
    );
    app.input.on("tap", ({ y }) => void calls.push(["scene", y]));
    app.lifecycle.push("menu");
    app.input.tap({ x: 10, y: 5 });
    tap(app, "verb", { button: "secondary" });
    app.input.pointer({ type: "down", x: 10, y: 5, kind: "touch" });
    app.time.step(600);
    app.input.pointer({ type: "up", x: 10, y: 5, kind: "touch" });
    set({ disabled: true });
    for (const y of [5, 40, 90]) app.input.tap({ x: 10, y });
    expect(calls).toEqual([["tap", { x: 10, y: 5, ...size, count: 1 }], "second", "second", ["scene", 90]]);
  });

  it("share their hover and press with their label, and end a hover when they go", async () => {
    const onHover = vi.fn();
    const { app, set } = await show(
      ({ on }) => (
        <screen>
          {on && (
            <button
              key="verb"
              onHover={onHover}
              style={{ ...size, fill: 1, is: { hover: { fill: 2 }, pressed: { fill: 3 } } }}
            >
              <text key="label" style={{ fill: 10, is: { hover: { fill: 20 } } }}>
                Look
              </text>
            </button>
          )}
        </screen>
      ),
      { on: true },
    );
    const look = () => [
      app.world.get(app.ui.find("verb"), Shape).fill,
      app.world.get(app.ui.find("label"), Text).style.fill,
    ];
    const looks = ["leave", "move", "down", "up"].map((type) => [app.input.pointer({ type, x: 5, y: 5 }), look()][1]);
    expect([looks, app.input.cursor()]).toEqual([
      [
        [1, 10],
        [2, 20],
        [3, 20],
        [2, 20],
      ],
      "pointer",
    ]);
    set({ on: false });
    app.time.step(16);
    expect(onHover.mock.calls).toEqual([[true], [false]]);
  });
});

describe("popups", () => {
  const Settings = defineComponent("Settings", {
    local: { tab: "sound" },
    outcomes: { reset: type(), close: type() },
    view: () => (
      <panel key="settings">
        <button key="tab" local={{ tab: "text" }} style={size} />
        <button key="reset" intent="reset" payload={{ all: true }} style={size} />
        <button key="close" intent="close" escape style={size} />
      </panel>
    ),
  });
  const Confirm = defineComponent("Confirm", {
    outcomes: { yes: type(), no: type() },
    view: ({ question }) => (
      <panel>
        <text key="question" content={question} />
        <button key="yes" intent="yes" style={size} />
        <button key="no" intent="no" escape autoFocus style={size} />
      </panel>
    ),
  });
  const hud = () => <button key="open" intent="again" style={size} />;

  it("answer the gate, stack over a kept one, and shield what is under them", async () => {
    const answers = [];
    const script = async (fx) => {
      for (const effect of [
        popup(Settings),
        popup(Confirm, { question: "Sure?" }, { over: Settings }),
        popup(Settings),
      ])
        answers.push(await fx(effect));
    };
    const { app, node, opens } = await play(hud, script, [Settings, Confirm]);
    tap(app, "open");
    await opens("reset", "close");
    tap(app, "tab");
    tap(app, "reset");
    await opens("yes", "no");
    expect([app.ui.popups(), node("settings").state, node("question").text]).toEqual([
      ["Settings", "Confirm"],
      ["covered"],
      "Sure?",
    ]);
    expect(app.input.hit({ x: 5, y: 5 })).toBe(app.ui.tree().at(-1).entity);
    expect(app.input.key("Escape")).toBe(true);
    await opens("reset", "close");
    expect([app.ui.popups(), node("settings").state, node("settings").local]).toEqual([
      ["Settings"],
      [],
      { tab: "text" },
    ]);
    tap(app, "close");
    await opens("again");
    expect(answers).toEqual([{ intent: "reset", payload: { all: true } }, { intent: "no" }, { intent: "close" }]);
    expect([app.ui.popups(), app.ui.tree().length, app.input.key("Escape")]).toEqual([[], 1, false]);
  });

  it("close when their node is left, and fail it when they are not registered", async () => {
    let shown = Settings;
    const { app, opens } = await play(hud, (fx) => fx(popup(shown)), [Settings]);
    const bookmark = app.flow.bookmark();
    tap(app, "open");
    await opens("reset", "close");
    await app.flow.restore(bookmark);
    expect(app.ui.popups()).toEqual([]);
    shown = Confirm;
    const failed = new Promise((resolve) => app.on("flow:error", resolve));
    await opens("again");
    tap(app, "open");
    expect((await failed).error.message).toContain('The popup "Confirm" is not registered.');
    expect(() => popup(defineComponent("Note", { view: () => null }))).toThrow("Give it outcomes.");
  });

  it("can be opened by the screen, hold the focus, and give it back", async () => {
    const { app, node } = await show(hud);
    expect(keys(app, "Tab")).toEqual(["open"]);
    const menu = app.ui.open(Settings);
    expect(keys(app, "ArrowDown", "Tab", "Tab", "Shift+Tab")).toEqual(["reset", "close", "tab", "close"]);
    const confirm = app.ui.open(Confirm, { question: "Sure?" });
    confirm.update({ question: "Really?" });
    expect([node("question").text, ...keys(app, "Pad:Up", "Pad:A")]).toEqual(["Really?", "yes", "close"]);
    menu.close();
    expect([await confirm.answer, await menu.answer, app.ui.focused().key]).toEqual([
      { intent: "yes" },
      undefined,
      "open",
    ]);
  });
});

describe("focus", () => {
  it("moves by direction past what is disabled, shows only for keys, and lets Tab leave", async () => {
    const onAction = vi.fn((action) => action === "left");
    const { app, node } = await show(() => (
      <row style={{ width: 120, wrap: true }}>
        {[..."abcdef"].map((key) => (
          <button
            key={key}
            state={{ disabled: key === "b" }}
            onAction={key === "f" ? onAction : undefined}
            style={size}
          />
        ))}
      </row>
    ));
    const stop = app.input.on("action", () => true);
    expect(keys(app, "ArrowDown")).toEqual([undefined]);
    stop();
    expect(keys(app, "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowUp")).toEqual([
      ..."adeffcc",
    ]);
    expect([node("c").state, app.world.childrenOf(node("c").entity).length]).toEqual([["focus"], 1]);
    app.input.hover({ x: 300, y: 150 });
    expect([node("c").state, app.world.childrenOf(node("c").entity).length]).toEqual([[], 0]);
    app.ui.focus("e");
    expect(keys(app, "Tab", "Tab", "Enter")).toEqual(["f", false, false]);
  });

  it("goes to a neighbour when its element goes", async () => {
    const { app, set } = await show(
      ({ names }) => (
        <column>
          <button key="other" style={size} />
          <row>
            {names.map((key) => (
              <button key={key} style={size} />
            ))}
          </row>
        </column>
      ),
      { names: ["a", "b"] },
    );
    app.ui.focus("b");
    set({ names: ["a"] });
    expect(app.ui.focused().key).toBe("a");
  });
});

describe("lists", () => {
  it.each(["mouse", "touch", "keyboard", "gamepad"])(
    "let each of 30 items in 8 slots be chosen by %s",
    async (device) => {
      const chosen = [];
      const items = Array.from({ length: 30 }, (_, at) => at);
      const { app } = await show(() => (
        <scroll key="bag" style={{ height: 160 }}>
          {items.map((item) => (
            <button key={item} onTap={() => chosen.push(item)} style={size} />
          ))}
        </scroll>
      ));
      for (const item of items) {
        const at = { x: 10, y: Math.min(item, 7) * 20 + 10 };
        if (item > 7 && device === "mouse") app.input.wheel(at, 20);
        if (item > 7 && device === "touch") app.input.drag(at, { x: 10, y: at.y - 20 });
        if (device === "keyboard") keys(app, "ArrowDown", "Enter");
        else if (device === "gamepad") keys(app, "Pad:Down", "Pad:A");
        else app.input.tap(at, { kind: device });
      }
      app.input.tap({ x: 10, y: 170 });
      expect([chosen, app.ui.scroll("bag"), app.ui.stats().layouts]).toEqual([items, { offset: 440, max: 440 }, 1]);
    },
  );

  it("follow new lines unless scrolled back, and scroll by keys when they hold only text", async () => {
    const { app, set } = await show(
      ({ lines }) => (
        <scroll key="log" follow style={{ height: 27 }}>
          {Array(lines).fill("line")}
        </scroll>
      ),
      { lines: 5 },
    );
    set({ lines: 6 });
    expect(app.ui.scroll("log")).toEqual({ offset: 27, max: 27 });
    keys(app, "Tab", "ArrowUp");
    set({ lines: 7 });
    expect([app.ui.scroll("log"), app.ui.scroll("log", { to: -5 }).offset]).toEqual([{ offset: 18, max: 36 }, 0]);
  });

  it("scroll sideways, and leave a drag to a slider in them", async () => {
    const onDrag = vi.fn();
    const { app } = await show(() => (
      <scroll key="row" axis="x" style={{ width: 100 }}>
        <panel style={{ width: 60, height: 20 }} />
        <panel onDrag={onDrag} style={{ width: 200 }} />
      </scroll>
    ));
    app.input.drag({ x: 50, y: 5 }, { x: 20, y: 5 });
    app.input.drag({ x: 50, y: 5 }, { x: 90, y: 5 });
    expect([app.ui.scroll("row"), onDrag.mock.calls[0][0].x]).toEqual([{ offset: 30, max: 160 }, 60]);
  });
});

it("keeps a field's text in local state, cuts it to length, and submits it", async () => {
  const Name = defineComponent("Name", {
    local: { name: "" },
    outcomes: { named: type() },
    view: () => (
      <panel key="form">
        <input key="name" local="name" maxLength={6} submit="named" />
      </panel>
    ),
  });
  let answer;
  const { app, node, opens } = await play(
    () => <screen />,
    async (fx) => {
      answer = await fx(popup(Name));
    },
    [Name],
  );
  app.flow.gate.answer({ intent: "again" });
  await opens("named");
  app.ui.fill("name", "<b>\n👩‍🚀 Ada");
  expect([node("name").text, node("form").local]).toEqual(["<b> 👩‍🚀 ", { name: "<b> 👩‍🚀 " }]);
  expect(() => app.ui.fill("nmae", "")).toThrow('Did you mean "name"?');
  app.input.key("Enter");
  await opens("again");
  expect(answer).toEqual({ intent: "named", payload: { name: "<b> 👩‍🚀 " } });
});
