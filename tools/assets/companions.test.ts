import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packAssets, scanAssets } from "inkgate/assets";
import { describe, expect, it, onTestFinished } from "vitest";
import { readMouthCues, readSubtitles } from "../../plugins/screen/assets/index.ts";

const bytes = (text) => new TextEncoder().encode(text);
const asWindows = (text) => `\ufeff${text.replaceAll("\n", " \r\n")}\r\n`;
const VTT =
  "WEBVTT\n\nNOTE a remark\n\nfirst\n00:01.000 --> 00:02.500 line:0\n<v Ida>Fish &amp; <i>chips</i>\n1 < 2\n\n1:00:03.000 --> 1:00:04.000\nBye\n";
const TSV = "0.00\tX\n0.05\tD\n0.27\tX\n";
const JSON_CUES =
  '{"mouthCues": [\n{"start": 0, "end": 0.05, "value": "X"},\n{"start": 0.05, "end": 0.27, "value": "D"},\n{"start": 0.27, "end": 0.3, "value": "X"}]}';

function game(files) {
  const root = mkdtempSync(join(tmpdir(), "inkgate-companions-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "assets"));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(root, "assets", name), contents);
  return root;
}

describe("subtitles and mouth cues", () => {
  it.each([(text) => text, asWindows])("are read however they were saved", (saved) => {
    expect(readSubtitles(bytes(saved(VTT)))).toEqual([
      { start: 1, end: 2.5, text: "Fish & chips\n1 < 2" },
      { start: 3603, end: 3604, text: "Bye" },
    ]);
    for (const text of [TSV, JSON_CUES]) {
      expect(readMouthCues(bytes(saved(text))).map(({ start, shape }) => `${start}${shape}`)).toEqual([
        "0X",
        "0.05D",
        "0.27X",
      ]);
    }
  });

  it("are keyed by their video or voice clip, and packed with it", async () => {
    const root = game({
      "Intro.mp4": "film",
      "intro.VTT": VTT,
      "intro.pt_BR.vtt": VTT,
      "one.wav": "sound",
      "One.tsv": TSV,
      "two.mp3": "sound",
      "two.json": JSON_CUES,
      "prices.tsv": "a\tb",
    });
    const scan = await scanAssets({ root });
    expect([scan.keys, scan.warnings]).toEqual([["Intro", "one", "prices", "two"], []]);
    const { files } = (await packAssets({ ...scan, out: join(root, "dist") })).manifest.bundles.main;
    const packed = files.map(({ key, kind, path }) => [key, `${kind} ${readFileSync(join(root, "dist", path))}`]);
    expect(Object.fromEntries(packed)).toMatchObject({
      Intro: "video film",
      "Intro#subtitles": `data ${VTT}`,
      "Intro.pt-br#subtitles": `data ${VTT}`,
      "one#mouths": `data ${TSV}`,
      "two#mouths": `data ${JSON_CUES}`,
    });
  });

  it.each([
    ["a.vtt", VTT.replace("-->", "->"), /a\.vtt: Line 6, .* starts no cue/],
    ["a.vtt", Buffer.from(VTT, "utf16le"), /not in UTF-8/],
    ["a.vtt", VTT.replace("WEBVTT", "1"), /does not start with "WEBVTT"/],
    ["b.tsv", TSV.replace("D", "Q"), /b\.tsv: Line 2 is "0.05 Q"/],
    ["b.json", "{}", /no mouth cues/],
  ])("a slip in %s is named", async (name, contents, message) => {
    const root = game({ "a.webm": "film", "b.wav": "sound", [name]: contents });
    await expect(scanAssets({ root })).rejects.toThrow(message);
  });
});
