import { Fader } from "./fader.ts";
import { CLICKLESS_MS } from "./mixer.ts";
import { type Playback, playBuffer } from "./playback.ts";
import type { TrackOptions } from "./types.ts";

/** A media element takes about this long to start, and so the next is started this early. */
const LEAD_MS = 40;
/** Long enough to hide that an element knows its place only roughly. */
const HANDOVER_MS = 80;
/** A longer track would take over 140 MB decoded. */
const MOST_DECODED_SECONDS = 360;

type Deck = { readonly element: HTMLAudioElement; readonly fader: Fader };
export type Stream = {
  readonly url: string;
  readonly loop: NonNullable<TrackOptions["loop"]>;
  /** Without it the track is never decoded. */
  readonly decode: (() => Promise<AudioBuffer | undefined>) | undefined;
};

function openDeck(url: string, output: AudioNode): Deck {
  const element = Object.assign(new Audio(), { crossOrigin: "anonymous", preload: "auto", src: url });
  const fader = new Fader(output, 1);
  (output.context as AudioContext).createMediaElementSource(element).connect(fader.node);
  return { element, fader };
}

/** It is refused only when a pause or a stop follows before it has started. */
const resume = (deck: Deck | undefined): void => void deck?.element.play().catch(() => {});

function closeDeck({ element, fader }: Deck): void {
  element.removeAttribute("src");
  element.load();
  fader.node.disconnect();
}

/**
 * Plays a file as it downloads, through a media element. One of those falls silent while it goes back, so halfway
 * through the track is decoded, and goes on from memory. Until then, or if it is too long, two elements take turns.
 * It resolves, silent, once the track runs.
 */
export async function playStream({ url, loop, decode }: Stream, output: AudioNode): Promise<Playback> {
  const fader = new Fader(output, 0);
  /** The first one sounds, and the second waits at the start of the loop. */
  let decks = [openDeck(url, fader.node)];
  let decoded: Playback | undefined;
  let turn: ReturnType<typeof setTimeout> | undefined;
  let held = false;

  function closeDecks(afterMs: number): void {
    clearTimeout(turn);
    for (const deck of decks.splice(0)) setTimeout(closeDeck, afterMs, deck);
  }

  function goOnFrom(buffer: AudioBuffer | undefined): void {
    const [deck] = decks;
    if (!buffer || !deck) return;
    decoded = playBuffer(buffer, fader.node, { volume: 0, loop, from: deck.element.currentTime });
    decoded.fader.fadeTo(1, HANDOVER_MS);
    deck.fader.fadeTo(0, HANDOVER_MS);
    closeDecks(2 * HANDOVER_MS);
  }

  async function takeTurns(): Promise<void> {
    const [last, next] = decks;
    if (!last || !next || held) return;
    decks = [next, last];
    next.fader.fadeTo(1, 0);
    try {
      await next.element.play();
    } catch (error) {
      // iOS may refuse a second element. Any other refusal is a pause or a stop that came first.
      if ((error as Error).name === "NotAllowedError" && decks[0] === next) return goBack(last, next);
    }
    last.fader.fadeTo(0, CLICKLESS_MS);
    setTimeout(() => decks[1] === last && rewind(last), 2 * CLICKLESS_MS);
  }

  function goBack(last: Deck, next: Deck): void {
    decks = [last, next];
    rewind(last);
    resume(last);
  }

  function rewind({ element }: Deck): void {
    element.pause();
    element.currentTime = loop.start;
  }

  function follow({ target }: Event): void {
    const element = decks[0]?.element;
    if (!element || target !== element) return;
    const end = Math.min(loop.end ?? element.duration, element.duration);
    if (decks.length === 1 && element.currentTime >= end / 2) {
      const next = watched(openDeck(url, fader.node));
      decks.push(next);
      rewind(next);
      if (element.duration <= MOST_DECODED_SECONDS) void decode?.().then(goOnFrom);
    }
    clearTimeout(turn);
    // An element tells its place four times a second. One that waits for the network has to tell it again.
    const leftMs = (end - element.currentTime) * 1000 - LEAD_MS;
    if (leftMs < 1000) turn = setTimeout(takeTurns, leftMs);
  }

  function watched(deck: Deck): Deck {
    for (const type of ["playing", "timeupdate", "ended"]) deck.element.addEventListener(type, follow);
    return deck;
  }

  function stop(fadeMs: number): void {
    fader.fadeTo(0, fadeMs);
    closeDecks(fadeMs);
    setTimeout(() => {
      decoded?.stop(0);
      fader.node.disconnect();
    }, fadeMs);
  }

  try {
    await watched(decks[0] as Deck).element.play();
  } catch (error) {
    stop(0);
    throw error;
  }
  return {
    fader,
    stop,
    hold(now) {
      if (held === now) return;
      held = now;
      if (held) decks[0]?.element.pause();
      else resume(decks[0]);
    },
  };
}
