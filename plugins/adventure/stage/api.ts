import { type Move, parseMove, type RestOp } from "../../../src/adventure/index.ts";
import { checkKeys, InkgateError, isRecord, type PluginContext } from "../../../src/kernel/index.ts";
import { flowPlugin } from "../../logic/flow/index.ts";
import { lifecyclePlugin } from "../../logic/lifecycle/index.ts";
import { readOnlyStore } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { animPlugin } from "../../screen/anim/index.ts";
import { assetsPlugin } from "../../screen/assets/index.ts";
import { i18nPlugin } from "../../screen/i18n/index.ts";
import { inputPlugin } from "../../screen/input/index.ts";
import { listen, worldPlugin } from "../../screen/world/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { capture, resume } from "./capture.ts";
import { type ClickHandlers, listenToClicks } from "./clicks.ts";
import { present } from "./cues.ts";
import type { Deps } from "./deps.ts";
import { Frames, isWalking } from "./frames.ts";
import { KeptClicks } from "./kept-clicks.ts";
import { targetsAt } from "./picking.ts";
import { stageProjections } from "./projections.ts";
import { StageSettings, StageView } from "./resources.ts";
import { Show } from "./show.ts";
import type { Api, Config, Settings, WalkOptions } from "./types.ts";

export type StageLife = { api: Api; start(): void; stop(): void };
type Context = PluginContext<Config> & Deps["core"];

export function createStage(ctx: Context): StageLife {
  const [adventure, time, lifecycle] = [
    ctx.require(adventurePlugin),
    ctx.require(timePlugin),
    ctx.require(lifecyclePlugin),
  ];
  const deps: Deps = {
    config: ctx.config,
    core: ctx,
    program: adventure.program,
    adventure,
    flow: ctx.require(flowPlugin),
    world: ctx.require(worldPlugin),
    input: ctx.require(inputPlugin),
    assets: ctx.require(assetsPlugin),
    i18n: ctx.require(i18nPlugin),
  };
  const show = new Show(deps);
  const frames = new Frames(show);
  const handlers: ClickHandlers = new Set();
  const kept = new KeptClicks(show);
  const api = createApi(show, handlers, kept, time.wake);
  const store = readOnlyStore(ctx);
  const { textSpeed, autoAdvance, reducedMotion } = ctx.config;
  const calm = reducedMotion === "auto" ? ctx.require(animPlugin).reducedMotion() : reducedMotion;
  api.configure({ textSpeed, autoAdvance, reducedMotion: calm });
  deps.world.setResource(StageView, { theme: deps.program.spec.theme });

  /** The editor steps through frames while it has the game paused. */
  const paused = (): boolean => lifecycle.reasons().some((reason) => reason !== "devtools");
  const refresh = (): void => {
    show.stale = true;
  };
  const removers = [
    adventure.present((cue, cueCtx) => present(show, cue, cueCtx)),
    ctx.on("model:committed", ({ cause }) => {
      if (cause === "load" || cause === "restore" || cause === "rollback") show.uncover();
      if (cause === "load" || cause === "restore") show.reset();
      else if (cause === "rollback") show.pacer.reset();
    }),
    ctx.on("flow:rest", () => {
      const phase = show.pacer.phase();
      if (phase === "idle" || phase === "ended") show.uncover();
      // A click can come before the next frame, and must find the player free.
      if (show.findScene().id === deps.world.resource(StageView).scene) deps.world.setResource(StageView, { phase });
      if (phase === "idle") show.castOnStage.addressed = undefined;
      show.pacer.rested(phase);
    }),
    ctx.on("flow:input", ({ name, payload }) => {
      if (name === "choose") deps.input.screenChanged();
      if ((name === "talk" || name === "give") && isRecord(payload))
        show.castOnStage.addressed = String(payload.target);
    }),
    ctx.on("lifecycle:changed", ({ reasons }) => reasons.length > 0 && show.film.hold()),
    ctx.on("i18n:locale-changed", refresh),
    deps.assets.onChange(refresh),

    time.onFrame("animate", ({ delta }) => {
      if (show.scene && frames.run(paused() ? 0 : delta, store.current().player) && !paused()) time.wake();
      if (!paused()) kept.frame();
    }),
    ...kept.listen(),
    ctx.on("stage:scene", deps.input.screenChanged),
    ...listenToClicks(show, api, handlers, paused),
  ];
  return {
    api,
    start() {
      show.framing.fit();
      removers.push(...stageProjections(deps).map(deps.world.mount));
    },
    stop() {
      for (const remove of removers.splice(0)) remove();
      show.film.end();
    },
  };
}

function createApi(show: Show, handlers: ClickHandlers, kept: KeptClicks, wake: () => void): Api {
  const { pacer, castOnStage, framing, speech, words } = show;
  const { adventure, program, flow, world, input } = show.deps;
  const idle = (): boolean => show.scene !== undefined && pacer.phase() === "idle";

  function setOff(order: Parameters<typeof pacer.start>[0], { hurry }: WalkOptions = {}): true {
    pacer.start(order);
    if (hurry) pacer.hurry();
    wake();
    return true;
  }

  return {
    reserve: (bands) => framing.reserve(bands),
    toView: (point) => framing.toView(point),
    toScene: (point) => framing.toScene(point),
    targetAt: (point) => input.hitAll(point).flatMap((entity) => targetsAt(world, entity, point))[0],
    onClick: (handler) => listen(handlers, handler),
    perform(given, options) {
      const waiting = adventure.waiting();
      const rest: RestOp | undefined = idle()
        ? { op: "idle", scene: show.findScene().id }
        : waiting?.op === "menu"
          ? waiting
          : undefined;
      if (!rest) return false;
      const { referee, facts } = adventure;
      const move: Move =
        typeof given === "string" ? parseMove(given, program, () => referee.nameable(rest, facts())) : given;
      if (rest.op !== "idle") return flow.gate.answer(move);
      const { intent, payload } = move;
      const legal =
        "target" in payload
          ? referee.caseOf(rest.scene, facts(), { intent, payload })
          : "outcome" in referee.judge(rest, facts(), move);
      return !!legal && setOff(move, options);
    },
    walkTo(point, options) {
      if (!Array.isArray(point) || point.length !== 2 || !point.every(Number.isFinite)) {
        throw new InkgateError(`stage.walkTo got ${JSON.stringify(point)}.`, "Pass [x, y] in the scene's units.");
      }
      if (idle() && show.scene?.closeUp) {
        show.camera.focus = [point[0], point[1]];
        wake();
        return true;
      }
      return idle() && setOff([point[0], point[1]], options);
    },
    targetHero(on) {
      show.figures.heroIsTarget = on;
    },
    hurry: () => pacer.hurry(),
    halt: () => pacer.halt(),
    figure(who) {
      if (!show.scene || (who !== undefined && !program.cast.has(who))) return undefined;
      const actor = who === undefined ? castOnStage.hero() : castOnStage.actor(who);
      if (actor.scene !== show.scene.id || show.scene.closeUp) return undefined;
      const doing = { walking: isWalking(actor, pacer.phase()), talking: speech.talkOf(actor.rules.id) };
      const pose = show.figures.poseOf(actor, show.scene, doing);
      return { at: actor.shown, facing: castOnStage.bearingOf(actor).facing, pose, walking: doing.walking };
    },
    whenFree: (act) => kept.keep(act),
    setPager(pager) {
      speech.pager = pager;
    },
    advance: () => show.film.skip() || speech.advance(),
    holdLines: (busy) => listen(speech.holders, busy),
    skip() {
      if (!show.scene || pacer.phase() !== "script") return false;
      flow.fx.skip();
      return true;
    },
    configure(settings) {
      checkSettings(settings);
      world.setResource(
        StageSettings,
        Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
      );
    },
    setTheme: (theme) => world.setResource(StageView, { theme }),
    translate: (text) => words.translate(text),
    setTranslator(translator) {
      words.translator = translator;
      show.stale = true;
    },
    capture: () => capture(show),
    resume: (json) => resume(show, json),
  };
}

function checkSettings(settings: Partial<Settings>): void {
  checkKeys("stage.configure", settings, Object.keys(StageSettings.initial));
  const { textSpeed = 1 } = settings;
  if (Number.isFinite(textSpeed) && textSpeed > 0) return;
  throw new InkgateError(
    `The stage's textSpeed is ${textSpeed}.`,
    "Give a number above 0. At 2, lines show for half as long.",
  );
}
