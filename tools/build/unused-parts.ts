import { dirname, join } from "node:path";
import { type Assets, MOUTHS_SUFFIX, SHEET_SUFFIX, SUBTITLES_SUFFIX } from "../../plugins/screen/assets/index.ts";
import type { Program } from "../../src/adventure/index.ts";

/** What a build knows of an adventure. With `ownCode`, a maker's code runs in the app and may call anything. */
export type Survey = { readonly program: Program; readonly manifest: Assets.Manifest; readonly ownCode: boolean };

/** Exports of one of the engine's modules. They throw once they are left out, or return the code in `gives`. */
type Part = { readonly file: string; readonly names: readonly string[]; readonly gives?: string | undefined };

const ENGINE = join(import.meta.dir, "../..");

/** The parts of the engine that nothing in this game can reach, which a bundler cannot tell from its data. */
export function unusedParts({ program, manifest, ownCode }: Survey): Part[] {
  const files = Object.values(manifest.bundles).flatMap((bundle) => bundle.files);
  const reads = (suffix: string): boolean => ownCode || files.some(({ key }) => key.includes(suffix));
  const rich = ownCode || program.spec.hud === "rich";
  const parts: [needed: boolean, file: string, names: string[], gives?: string][] = [
    [program.hasIcu, "src/messages/parse-message.ts", ["parseMessage"]],
    [program.spec.story !== undefined, "src/adventure/compile/story.ts", ["compileStory"]],
    // The build has refused any game that these would find fault with.
    [false, "src/adventure/compile/placement.ts", ["checkLeaves"], "undefined"],
    [false, "src/adventure/compile/close-ups.ts", ["checkCloseUp"], "undefined"],
    [false, "src/adventure/compile/inner-fault.ts", ["innerFault"], "undefined"],
    [ownCode, "src/adventure/vocabulary/shapes.ts", ["stepMisfit", "conditionMisfit"], "undefined"],
    [ownCode, "src/graph/validate.ts", ["validateGraph"], "[]"],
    [ownCode, "src/adventure/compile/hand-written.ts", ["declareFlows"], "undefined"],
    [ownCode, "plugins/logic/model/transaction.ts", ["DraftTransaction"]],
    [ownCode, "plugins/logic/flow/node-context.ts", ["contextOf", "checkedResult"]],
    [ownCode, "plugins/logic/model/migrate.ts", ["readSave"]],
    [ownCode, "plugins/screen/ui/lint.ts", ["lint"]],
    [ownCode, "plugins/screen/anim/timeline.ts", ["Timeline"]],
    [ownCode, "plugins/screen/anim/schedule.ts", ["scheduleOf"]],
    [
      ownCode || files.some(({ kind }) => kind === "image"),
      "plugins/screen/renderer/pixi/large-pictures.ts",
      ["LargePicture"],
    ],
    [program.timers.length > 0, "src/adventure/compile/timers.ts", ["declareTimers"], "() => {}"],
    [rich, "plugins/adventure/hud/widgets/verbs.tsx", ["verbWheel"]],
    // A phone's layout gives these a box of no height, and then drops them by it.
    [rich, "plugins/adventure/hud/widgets/character-panel.tsx", ["characterPanel"], "arguments[0]"],
    [rich, "plugins/adventure/hud/widgets/top-bar.tsx", ["topBar"], "arguments[0]"],
    [reads(SHEET_SUFFIX), "plugins/screen/assets/aseprite.ts", ["readAseprite"]],
    [reads(MOUTHS_SUFFIX), "plugins/screen/assets/mouth-cues.ts", ["readMouthCues"]],
    [reads(SUBTITLES_SUFFIX), "plugins/screen/assets/subtitles.ts", ["readSubtitles"]],
  ];
  return parts.flatMap(([needed, file, names, gives]) => (needed ? [] : { file: join(ENGINE, file), names, gives }));
}

function standIn({ file, names, gives }: Part): string {
  const refusal = (name: string): string => `throw new Error("This build has no ${name}: its game had no use for it.")`;
  const body = (name: string): string => (gives === undefined ? refusal(name) : `return ${gives}`);
  const shadows = names.map((name) => `export function ${name}() { ${body(name)}; }`);
  return [`export * from ${JSON.stringify(file)};`, ...shadows].join("\n");
}

/** Puts stand-ins before these parts, so that the bundler drops them with all that only they import. */
export function leaveOut(parts: readonly Part[]): Bun.BunPlugin {
  const byFile = new Map(parts.map((part) => [part.file, part]));
  return {
    name: "leave-out",
    setup(build) {
      // Every import that a filter lets through costs a call, and Pixi alone has thousands.
      build.onResolve({ filter: /^\..*\.tsx?$/ }, ({ path, importer }) => {
        const file = join(dirname(importer), path);
        return byFile.has(file) ? { path: file, namespace: "left-out" } : undefined;
      });
      build.onLoad({ filter: /./, namespace: "left-out" }, ({ path }) => {
        const part = byFile.get(path);
        return part && { contents: standIn(part), loader: "js" };
      });
    },
  };
}
