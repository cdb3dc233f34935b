import { resource, tag } from "../../screen/world/index.ts";
import type { FilmData, Settings, SpeechData, TargetsData, ViewData } from "./types.ts";

/** What is on show, and where. */
export const StageView = /* @__PURE__ */ resource<ViewData>("StageView", {
  scene: null,
  player: null,
  meanwhile: false,
  phase: "script",
  rect: { x: 0, y: 0, width: 0, height: 0 },
  scale: 1,
  theme: undefined,
  errand: undefined,
});

export const StageTargets = /* @__PURE__ */ resource<TargetsData>("StageTargets", { all: [], hovered: undefined });

export const StageSpeech = /* @__PURE__ */ resource<SpeechData>("StageSpeech", { lines: [], flash: undefined });

export const StageFilm = /* @__PURE__ */ resource<FilmData>("StageFilm", {
  key: undefined,
  paint: undefined,
  subtitle: "",
  skippable: false,
});

/** The names on placeholder art: whether they show, and their least size in view units. */
export const StageCaptions = /* @__PURE__ */ resource("StageCaptions", { shown: true, least: 0 });

/** On the entity of such a name. */
export const StageCaption = /* @__PURE__ */ tag("StageCaption");

export const StageSettings = /* @__PURE__ */ resource<Settings>("StageSettings", {
  textSpeed: 1,
  autoAdvance: true,
  reducedMotion: false,
});
