import type { Cue } from "../../../src/adventure/index.ts";
import { sameData } from "../../screen/world/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Deps } from "./deps.ts";
import { colorOf, portraitNow } from "./looks.ts";
import { lipSync, type Talk } from "./mouths.ts";
import { StageSettings, StageSpeech } from "./resources.ts";
import type { Soundtrack } from "./soundtrack.ts";
import type { Task, Ticker } from "./ticker.ts";
import type { Line, Pager } from "./types.ts";
import type { Words } from "./words.ts";

type LineCue = Cue & { type: Line["manner"] };
/** `clip` is the key of the line's voice in the player's language, whether or not it is heard. */
type Showing = Task & {
  cue: LineCue;
  line: Line;
  clip: string | undefined;
  voice: Voice | undefined;
  reading: Reading;
};
/** The part of a line that is on show, what it was worked out from, and for how long it has been read. */
type Reading = { from: number; to: number; text: string; pager: Pager | undefined; elapsed: number };
type Voice = { over: boolean; stop(): void; mouth(): Talk["mouth"] };
type Parts = {
  ticker: Ticker;
  words: Words;
  soundtrack: Soundtrack;
  headOf(who: string): Pick<Line, "head" | "lifted">;
};

/** A Chinese, Japanese or Korean sign holds about as much as three letters. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

function readingMs(text: string): number {
  return Math.max(1400, 700 + 55 * (text.length + 2 * (text.match(DENSE)?.length ?? 0)));
}

/** The lines on show, and how long each stays. */
export class Speech {
  pager: Pager | undefined;
  readonly holders = new Set<() => boolean>();
  readonly #deps: Deps;
  readonly #parts: Parts;
  #showing: readonly Showing[] = [];
  #keys = 0;
  /** A flash outlasts its cue. */
  readonly #forever = { signal: new AbortController().signal, instant: false };

  constructor(deps: Deps, parts: Parts) {
    this.#deps = deps;
    this.#parts = parts;
  }

  /** How someone is talking, if they are. */
  talkOf(who: string): Talk | undefined {
    const showing = this.#showing.findLast(({ cue }) => cue.who === who);
    return showing && { mood: showing.cue.mood, mouth: showing.voice?.mouth() };
  }

  say(cue: LineCue, ctx: Adventure.CueContext): Promise<void> | undefined {
    if (ctx.instant) return undefined;
    const { ticker } = this.#parts;
    const flash = cue.type === "flash";
    const unattended = flash || ctx.background;
    // One flash shows at a time, and a remark in the background gives way to its speaker's next line.
    this.#end(({ line }) => (flash ? line.manner === "flash" : line.background && line.who === cue.who));
    const reading: Reading = { from: 0, to: 0, text: "", pager: undefined, elapsed: 0 };
    const showing: Showing = {
      cue,
      reading,
      line: this.#lineOf(cue, { key: ++this.#keys, background: ctx.background, voiced: false }),
      clip: undefined,
      voice: undefined,
      step: (ms) => {
        reading.elapsed += ms;
        const { autoAdvance, textSpeed } = this.#deps.world.resource(StageSettings);
        const read = (autoAdvance || unattended) && reading.elapsed * textSpeed >= readingMs(showing.line.page);
        if (!read || this.#turnPage(showing) || showing.voice?.over === false) return false;
        return unattended || ![...this.holders].some((busy) => busy());
      },
      finish: () => {
        showing.voice?.stop();
        this.#showing = this.#showing.filter((other) => other !== showing);
        if (!unattended) this.#deps.input.screenChanged();
        this.publish();
      },
    };
    this.#showing = [...this.#showing, showing];
    if (!unattended) this.#deps.input.screenChanged();
    const shown = ticker.run(showing, flash ? this.#forever : ctx);
    this.publish();
    this.#deps.core.emit("stage:line", showing.line);
    return flash ? undefined : shown;
  }

  advance(): boolean {
    const awaited = this.#showing.filter(({ line }) => !line.background && line.manner !== "flash");
    for (const showing of awaited) if (!this.#turnPage(showing)) this.#parts.ticker.end(showing);
    return awaited.length > 0;
  }

  /** Ends the lines that nothing waits for. */
  hush(): void {
    this.#end(({ line }) => line.background || line.manner === "flash");
  }

  /** Brings the lines up to date with where their speakers are, and with the language. */
  publish(): void {
    const { world } = this.#deps;
    const before = world.resource(StageSpeech);
    if (this.#showing.length === 0 && before.lines.length === 0 && !before.flash) return;
    for (const showing of this.#showing) {
      this.#speak(showing);
      const line = this.#paged(this.#lineOf(showing.cue, showing.line), showing.reading);
      if (!sameData(line, showing.line)) showing.line = line;
    }
    const all = this.#showing.map(({ line }) => line);
    const lines = all.filter(({ manner }) => manner !== "flash");
    const flash = all.find(({ manner }) => manner === "flash");
    if (!sameData({ lines, flash }, before)) world.setResource(StageSpeech, { lines, flash });
  }

  /** A resize keeps the start of the page. Another language starts the line again. */
  #paged(line: Line, reading: Reading): Line {
    const [{ text }, { pager }] = [line, this];
    if (text !== reading.text) reading.from = 0;
    if (text !== reading.text || pager !== reading.pager || reading.to <= reading.from) {
      const to = pager && line.manner !== "flash" ? pager(line, reading.from) : text.length;
      Object.assign(reading, { text, pager, to: Math.max(to, reading.from + 1) });
    }
    const more = reading.to < text.length;
    return { ...line, more, page: text.slice(reading.from, reading.to).trimEnd() };
  }

  /** False on the last page. */
  #turnPage({ line, reading }: Showing): boolean {
    if (!line.more) return false;
    Object.assign(reading, { from: reading.to, elapsed: 0 });
    this.publish();
    return true;
  }

  /** Starts a line's clip, and another in its place when the language changes. */
  #speak(showing: Showing): void {
    const { soundtrack } = this.#parts;
    const clip = showing.cue.type === "flash" ? undefined : soundtrack.voiceOf(showing.cue.id, showing.cue.who);
    if (clip === showing.clip) return;
    showing.clip = clip;
    showing.voice?.stop();
    const busy = this.#showing.some((other) => other !== showing && other.line.voiced && !other.line.background);
    const sound = clip === undefined || busy ? undefined : soundtrack.audio?.voice(clip);
    const voice = sound && { over: false, stop: sound.stop, mouth: lipSync(this.#deps.assets, clip as string, sound) };
    showing.voice = voice;
    showing.line = { ...showing.line, voiced: voice !== undefined };
    // A clip that never sounds, or is cut off by another, leaves its line to be read.
    void sound?.done.then((ending) => {
      if (!voice || showing.voice !== voice) return;
      voice.over = true;
      showing.line = { ...showing.line, voiced: ending === "ended" };
    });
  }

  #end(chosen: (showing: Showing) => boolean): void {
    for (const showing of this.#showing.filter(chosen)) this.#parts.ticker.end(showing);
  }

  #lineOf(
    { type, who, ...spoken }: LineCue,
    { key, background, voiced }: Pick<Line, "key" | "background" | "voiced">,
  ): Line {
    const { words, headOf } = this.#parts;
    const [text, facts] = [words.translate(spoken), this.#deps.adventure.facts()];
    const speaker = who === null ? undefined : this.#deps.program.cast.get(who);
    return {
      ...spoken,
      key,
      manner: type,
      who,
      text,
      page: text,
      more: false,
      name: speaker && words.nameOf(speaker, facts),
      color: speaker && colorOf(this.#deps.program, facts, speaker),
      portrait: speaker && portraitNow(this.#deps.program, facts, speaker, spoken.mood),
      ...(speaker ? headOf(speaker.id) : { head: undefined, lifted: false }),
      background,
      voiced,
    };
  }
}
