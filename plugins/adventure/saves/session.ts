import { playerOf } from "../../../src/adventure/index.ts";
import type { Core } from "../../../src/kernel/index.ts";
import type { Clock } from "../../logic/clock/index.ts";
import type { Time } from "../../logic/time/index.ts";
import { type ArrivalDeps, arrive, type Plan, planFor } from "./arrival.ts";
import { Attachments } from "./attachments.ts";
import { Autosave, type Start } from "./autosave.ts";
import type { Edition } from "./edition.ts";
import { Fitter } from "./fitting.ts";
import type { Entry, Save } from "./format.ts";
import { countMoves, isMove } from "./log.ts";
import { firstPosition, lastMoves, type Parts, type Position, positionBefore } from "./position.ts";
import { type Deps, Recorder } from "./recorder.ts";
import type { SaveStore } from "./save-store.ts";
import { stateOf } from "./saved-facts.ts";
import type { Config, Events, Loaded } from "./types.ts";

/** How much play may pass with no beat before autosave notes the clock and the walking, and before a new picture. */
const QUIET_MS = 10_000;
const PICTURE_MS = 60_000;

export type SessionDeps = Deps & {
  readonly config: Config;
  readonly events: Core<Events>;
  readonly time: Time.Api;
  readonly clock: Clock.ClockSource;
  readonly edition: Edition;
  saveStore(): SaveStore;
  saved: (listing: Events["saves:saved"]) => void;
  failed: (error: unknown) => void;
};

/** The running game, as saves see it: where it stands, and how it is put somewhere else. */
export class Session {
  readonly arrivalDeps: ArrivalDeps;
  readonly autosave: Autosave;
  readonly attachments: Attachments;
  playTime = 0;
  /** Where the game is being taken. Until it is there, that is what gets saved. */
  heading: Position | undefined;
  readonly #deps: SessionDeps;
  /** The parts as they were when each move was made, for as long as the log holds the move. */
  readonly #partsBefore = new WeakMap<Entry, Parts>();
  #picture: { scene: string; url: string | null; at: number } | undefined;
  #savedAtPlayTime = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(deps: SessionDeps) {
    const { core, flow, store, adventure, edition, config, time, clock, saved, failed } = deps;
    this.#deps = deps;
    this.attachments = new Attachments(core.log);
    this.autosave = new Autosave({ clock, saved, failed, take: () => this.#takeAutosave() });
    const recorder = new Recorder(
      deps,
      {
        keeper: (playthrough) => ({
          keepMoves: config.rewindLimit,
          store: (name, chunk) => deps.saveStore().archive.store(playthrough, name, chunk),
        }),
        heard: (entry) => this.#heard(entry),
        advanced: (urgent) => this.heading || (urgent ? this.autosave.touch() : this.autosave.tick(false)),
      },
      this.firstPosition(store.current().rng.seed),
    );
    const fitter = new Fitter(adventure.program, store.current());
    const resumeParts = (parts: Parts, exact: boolean): void => this.attachments.resume(parts, exact);
    this.arrivalDeps = { core, flow, store, adventure, edition, recorder, fitter, resumeParts };
    time.onFrame("signals", (_, realMs) => {
      if (time.isPaused() || this.heading) return;
      this.playTime += realMs;
      this.autosave.tick(this.playTime - this.#savedAtPlayTime >= QUIET_MS);
    });
  }

  firstPosition(seed: number): Position {
    return firstPosition(this.#deps.adventure.program, this.#deps.edition.version, seed);
  }

  /** Runs loads, rewinds and replays one after another. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** This very frame. */
  capture(): Save {
    if (this.heading) return this.#saveOf(this.heading);
    const { program, facts } = this.#deps.adventure;
    const scene = facts().get(playerOf(program, facts()).scene) as string;
    const ending = facts().get(program.ending) as string | null;
    return this.#saveOf(this.arrivalDeps.recorder.position(this.attachments.capture("save")), scene, ending);
  }

  /** The position before the last so many moves, and how many those are. */
  before(moves: number, edits = false): { position: Position; moves: number; exact: boolean } | undefined {
    const { recorder } = this.arrivalDeps;
    const now = recorder.position();
    const found = lastMoves(recorder, moves, edits);
    const last = found.at(-1);
    if (!last) return undefined;
    const parts = this.#partsBefore.get(last.entry);
    const position = { ...positionBefore(now, last.index), parts: parts ?? {} };
    return { position, moves: found.length, exact: parts !== undefined };
  }

  async rewind(count: number, edits = false): Promise<number> {
    const found = this.before(count, edits);
    if (!found) return 0;
    void this.autosave.flush();
    const position = found.exact ? found.position : { ...found.position, parts: this.attachments.capture("move") };
    const plan = { ...planFor(this.arrivalDeps, position), exact: found.exact };
    const notes = await this.during(plan.position, () => arrive(this.arrivalDeps, plan));
    this.autosave.touch();
    this.#deps.events.emit("saves:loaded", { cause: "rewind", notes });
    return found.moves;
  }

  /** Leaves the running game, whose autosave stays, for another. `between` runs when the old one has been taken. */
  async open(plan: Plan, how: Opening, between?: () => void): Promise<Loaded> {
    const { adventure, config, events } = this.#deps;
    void this.autosave.flush();
    between?.();
    const notes = await this.during(plan.position, () => arrive(this.arrivalDeps, plan, adventure.clearTranscript));
    // A save that did not fit as it was is kept, so that a mended game can load it again.
    const continues = notes.length === 0 && !how.upgraded ? how.id : undefined;
    this.sit({ armed: config.autosave && how.armed, begun: true, continues }, how.playTime ?? 0);
    events.emit("saves:loaded", { cause: how.cause, notes });
    return { notes };
  }

  sit(start: Start, playTime: number): void {
    this.autosave.begin(this.#deps.saveStore(), start);
    this.playTime = this.#savedAtPlayTime = playTime;
    this.#picture = undefined;
  }

  async during<Result>(heading: Position, work: () => Promise<Result>): Promise<Result> {
    this.heading = heading;
    try {
      return await work();
    } finally {
      this.heading = undefined;
    }
  }

  #heard(entry: Entry): void {
    if (this.heading || !isMove(entry)) return;
    this.autosave.armed = this.#deps.config.autosave;
    if (this.attachments.hasParts) this.#partsBefore.set(entry, this.attachments.capture("move"));
  }

  /** A death is never what "Continue" loads: the autosave stands before the move that led to it. */
  #takeAutosave(): Save | undefined {
    if (this.heading) return undefined;
    this.#savedAtPlayTime = this.playTime;
    const now = this.capture();
    const died = now.ending !== null && !this.#deps.adventure.program.goals.includes(now.ending);
    const earlier = died ? this.before(1)?.position : undefined;
    if (died && !earlier) return undefined;
    const save = earlier ? this.#saveOf(earlier) : now;
    return { ...save, thumbnail: this.#pictureOf(save.scene, !died && now.shown === null) };
  }

  /** Autosave never waits for a picture. It uses the last one of this scene, and orders a new one when it is calm. */
  #pictureOf(scene: string, calm: boolean): string | null {
    const known = this.#picture?.scene === scene ? this.#picture : undefined;
    if (calm && this.attachments.draws && (!known || this.playTime - known.at >= PICTURE_MS)) {
      const picture = { scene, url: known?.url ?? null, at: this.playTime };
      this.#picture = picture;
      void this.attachments.thumbnail().then((url) => {
        // With none to be had, as in a fade, the next autosave tries again.
        if (url === null) picture.at = -Infinity;
        else picture.url = url;
        if (url !== null && this.#picture === picture) this.autosave.tick(true);
      });
    }
    return known?.url ?? null;
  }

  #saveOf(position: Position, liveScene?: string, ending: string | null = null): Save {
    const { playthrough, version, savedFacts, log, moves, pending, shown, parts } = position;
    const { adventure, clock, edition } = this.#deps;
    const scene = liveScene ?? String(savedFacts.cast.get(savedFacts.game.get("player") as string));
    return {
      game: edition.id,
      version,
      playthrough,
      savedAt: Math.max(0, Math.floor(clock.now())),
      playTime: Math.round(this.playTime),
      moves: moves + countMoves(pending),
      scene,
      sceneTitle: adventure.program.scenes.get(scene)?.title ?? scene,
      ending,
      state: stateOf(savedFacts),
      pending,
      shown,
      parts,
      log: log.tail(),
      thumbnail: null,
    };
  }
}

export type Opening = {
  readonly cause: "load" | "new";
  readonly armed: boolean;
  readonly playTime?: number;
  /** The stored save that it came from, and whether that was of an older version. */
  readonly id?: string | undefined;
  readonly upgraded?: boolean;
};
