import { nameOf, playerOf } from "../../../src/adventure/index.ts";
import type { Core } from "../../../src/kernel/index.ts";
import type { Clock } from "../../logic/clock/index.ts";
import type { Time } from "../../logic/time/index.ts";
import { type ArrivalDeps, arrive, type Plan, planFor } from "./arrival.ts";
import { Attachments } from "./attachments.ts";
import { Autosave, type Start } from "./autosave.ts";
import type { Edition } from "./edition.ts";
import { Fitter } from "./fitting.ts";
import type { Entry, Parts, Save } from "./format.ts";
import { isMove, isWait } from "./log.ts";
import { firstPosition, lastMoves, movesAt, type Position, positionBefore } from "./position.ts";
import { createQueue } from "./queue.ts";
import { type Deps, Recorder } from "./recorder.ts";
import type { SaveStore } from "./save-store.ts";
import { stateOf } from "./saved-facts.ts";
import { rowsOf, Story } from "./story.ts";
import { type Moment, savedTrail } from "./trail.ts";
import type { Config, Events, Listing, Loaded } from "./types.ts";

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
  /** Where each rewind since the last move came from. */
  rewoundFrom: Position[] = [];
  /** Runs loads, rewinds and replays one after another. */
  readonly inTurn = createQueue();
  readonly #deps: SessionDeps;
  readonly #story = new Story();
  #trail: Moment[] = [];
  #picture: { scene: string; url: string | null; at: number } | undefined;
  #savedAtPlayTime = 0;

  constructor(deps: SessionDeps) {
    const { core, flow, store, adventure, edition, config, time, clock, saved, failed } = deps;
    this.#deps = deps;
    this.attachments = new Attachments(core.log);
    const outrun = (latest: Listing): void => deps.events.emit("saves:stale", latest);
    this.autosave = new Autosave({ clock, saved, failed, outrun, take: () => this.#takeAutosave() });
    const recorder = new Recorder(
      deps,
      {
        keeper: (playthrough) => ({
          keepMoves: config.rewindLimit,
          store: (name, chunk) => deps.saveStore().archive.store(playthrough, name, chunk),
        }),
        heard: (entry) => this.#heard(entry),
        advanced: (urgent) => this.#advanced(urgent),
      },
      this.firstPosition(store.current().rng.seed),
    );
    const fitter = new Fitter(adventure.program, store.current());
    const resume = (position: Position, exact: boolean): void => this.#resume(position, exact);
    const forgetStory = (): void => {
      adventure.clearTranscript();
      this.#story.restore([], 0);
    };
    core.on("adventure:happening", (happening) => this.#story.tell(happening));
    this.arrivalDeps = { core, flow, store, adventure, edition, recorder, fitter, resume, forgetStory };
    time.onFrame("signals", (_, realMs) => {
      if (time.isPaused() || this.heading) return;
      this.playTime += realMs;
      this.autosave.tick(this.playTime - this.#savedAtPlayTime >= QUIET_MS);
    });
  }

  firstPosition(seed: number): Position {
    return firstPosition(this.#deps.adventure.program, this.#deps.edition.version, seed);
  }

  /** This very frame. */
  capture(): Save {
    if (this.heading) return this.#saveOf(this.heading);
    const { program, facts } = this.#deps.adventure;
    const scene = facts().get(playerOf(program, facts()).scene) as string;
    const ending = facts().get(program.ending) as string | null;
    const position = this.arrivalDeps.recorder.position(this.attachments.capture("save"));
    return this.#saveOf({ ...position, story: this.#story.recent(), trail: this.#trail }, scene, ending);
  }

  /** Where the game stands, with its whole story and trail. Its saved facts and log are the live ones. */
  position(parts?: Parts): Position {
    return { ...this.arrivalDeps.recorder.position(parts), story: this.#story.all(), trail: this.#trail };
  }

  /** The position before the last so many moves, and how many those are. */
  before(moves: number, edits = false): { position: Position; moves: number; exact: boolean } | undefined {
    const now = this.position();
    const found = lastMoves(now, moves, edits);
    const last = found.at(-1);
    if (!last) return undefined;
    const position = positionBefore(now, last.index);
    const next = movesAt(position) + 1;
    const parts = isMove(last.entry) ? this.#trail.findLast(({ move }) => move === next)?.parts : undefined;
    return { position: { ...position, parts: parts ?? {} }, moves: found.length, exact: parts !== undefined };
  }

  /** Goes to another position of the same playthrough. */
  async jump(position: Position, exact: boolean, cause: "rewind" | "undo"): Promise<void> {
    const plan = { ...planFor(this.arrivalDeps, position), exact };
    const notes = await this.during(plan.position, () => arrive(this.arrivalDeps, plan));
    this.autosave.played();
    this.#deps.events.emit("saves:loaded", { cause, notes });
  }

  /** Leaves the running game, whose autosave stays, for another. `between` runs when the old one has been taken. */
  async open(plan: Plan, how: Opening, between?: () => void): Promise<Loaded> {
    const { config, events } = this.#deps;
    const written = this.autosave.flush();
    between?.();
    const notes = await this.during(plan.position, () => arrive(this.arrivalDeps, plan, this.arrivalDeps.forgetStory));
    // A save that did not fit as it was is kept, so that a mended game can load it again.
    const continues = notes.length === 0 && !how.upgraded ? how.id : undefined;
    const start = { armed: config.autosave && how.armed, begun: true, continues, fresh: how.id === undefined };
    this.sit(start, how.playTime ?? 0);
    events.emit("saves:loaded", { cause: how.cause, notes });
    await written;
    return { notes };
  }

  sit(start: Start, playTime: number): void {
    this.autosave.begin(this.#deps.saveStore(), start);
    this.playTime = this.#savedAtPlayTime = playTime;
    this.#picture = undefined;
    this.rewoundFrom = [];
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
    const { config } = this.#deps;
    const made = this.arrivalDeps.recorder.moves;
    this.#story.heard(entry, made);
    if (this.heading) return;
    // A wait is noted under the next number, in case it ends the game.
    if (isMove(entry) || isWait(entry)) this.#note(isMove(entry) ? made : made + 1);
    if (!isMove(entry)) return;
    this.rewoundFrom = [];
    this.autosave.armed = config.autosave;
    this.autosave.played();
  }

  #note(move: number): void {
    if (!this.attachments.hasParts) return;
    const kept = this.#deps.config.rewindLimit + 1;
    if (this.#trail.at(-1)?.move === move) this.#trail.pop();
    if (this.#trail.length > 2 * kept) this.#trail = this.#trail.slice(-kept);
    this.#trail.push({ move, parts: this.attachments.capture("move") });
  }

  #advanced(urgent: boolean): void {
    this.#story.settle();
    if (this.heading) return;
    this.attachments.age();
    if (urgent) this.autosave.touch();
    else this.autosave.tick(false);
  }

  #resume(position: Position, exact: boolean): void {
    const { parts, story, trail = [] } = position;
    this.#trail = [...trail];
    this.#story.restore(story ?? this.#story.all(), movesAt(position));
    if (story) this.#deps.adventure.clearTranscript(story.map(([, happening]) => happening));
    this.attachments.resume(parts, exact);
  }

  /** A death is never what "Continue" loads: the autosave stands before the move that led to it. */
  #takeAutosave(): Save | undefined {
    if (this.heading) return undefined;
    this.#savedAtPlayTime = this.playTime;
    const now = this.capture();
    // The first beats of an intro, which stands still behind the title, are nothing to continue.
    if (now.moves + now.playTime === 0 && !this.autosave.unsaved) return undefined;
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
    const { playthrough, version, savedFacts, log, pending, shown, waited, parts, story, trail = [] } = position;
    const { adventure, clock, edition } = this.#deps;
    const scene = liveScene ?? String(savedFacts.cast.get(savedFacts.game.get("player") as string));
    const rules = adventure.program.scenes.get(scene);
    return {
      game: edition.id,
      version,
      playthrough,
      savedAt: Math.max(0, Math.floor(clock.now())),
      playTime: Math.round(this.playTime),
      moves: movesAt(position),
      scene,
      sceneTitle: rules ? nameOf(rules, adventure.facts()).text : scene,
      ending,
      state: stateOf(savedFacts),
      pending,
      shown,
      waited: waited || undefined,
      parts,
      log: log.tail(),
      thumbnail: null,
      story: story && rowsOf(story),
      earlier: savedTrail(trail, parts),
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
