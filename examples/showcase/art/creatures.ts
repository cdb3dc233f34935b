import { edged, glow } from "./effects.ts";
import { C, dark, light, mix } from "./palette.ts";
import { box, type Drawing, dot, line, oval, place, shape, times } from "./pen.ts";
import { brows, eye, lips, type Pose, snore } from "./people.ts";

/** In a cell of 200 by 160. */
export function cat(pose: Pose): Drawing {
  // Left alone, he washes a paw.
  const washing: Pose = { blink: true, arm: 1.4, stretch: -0.2 - ((pose.habit ?? 0) % 2) * 0.2 };
  const {
    breath = 0,
    blink,
    mouth = 0,
    arm = 0,
    stride,
    stretch = 0,
    mood,
  } = pose.habit === undefined ? pose : washing;
  const [up, down] = [Math.max(0, stretch), Math.max(0, -stretch)];
  const lid = mood ? { glad: -4, cross: 5, worried: -6 }[mood] : 0;
  const fur = mix(C.amber, C.tan, 0.25);
  const leg = (x: number, lag: number, colour: string, raised = 0): Drawing => {
    const [swing, lift] =
      stride === undefined ? [0, 0] : [Math.sin(stride + lag) * 16, Math.max(0, Math.cos(stride + lag)) * 9];
    const [toe, y] = [x + swing + raised * 40, 146 - lift - raised * 30];
    return [line(`M${x} 112L${toe} ${y - 2}`, colour, 14), oval(toe + 2, y, 9, 6, C.cream)];
  };
  const sway = stride === undefined ? breath * 9 : Math.sin(stride) * 7;
  const head = [
    place(0, mood === "cross" || mood === "worried" ? 8 : 0, [
      shape("M-30 -8l-2 -36l26 18zM6 -26l26 -18l-2 38z", fur),
      shape("M-26 -16l-1 -19l14 10zM14 -25l13 -10l-1 19z", C.rose),
    ]),
    oval(0, 0, 35, 29, [light(fur, 0.15), fur]),
    oval(8, 14, 19, 13, C.cream),
    line("M-6 -27v9M3 -28v11M12 -26v8", C.tan, 4),
    [-8, 20].map((x) =>
      blink || mood === "glad"
        ? eye(x, -2, true)
        : [
            oval(x, -2, 7.5, 7, C.mint),
            oval(x + 1, -2, 3, 6, C.ink),
            line(`M${x + Math.sign(x) * 8} -8l${Math.sign(x) * -16} ${lid}`, C.wood, 3),
          ],
    ),
    shape("M3 7h10l-5 6z", C.red),
    mouth ? lips(8, 17, mouth * 0.7, mood) : line("M-1 16q5 4 9 -3q4 7 9 3", C.wood, 2),
    line("M-10 12l-22 -2M-10 17l-20 5M28 11l16 -3M28 16l15 4", C.cream, 1.2),
    pose.habit === undefined ? "" : oval(12, 24, 4, 6, C.rose),
  ];
  const rear = (drawing: Drawing): string => place(66, 146, place(-66, -146, drawing), 1 - up * 0.08, up * -20);
  return [
    oval(96, 151, 58, 6, C.ink, 0.4),
    edged(
      rear([
        line(`M50 100Q18 92 ${26 + sway} 58t${-4 - sway} -26`, fur, 14),
        dot(22, 32, 7.5, C.cream),
        [leg(70, 3.1, dark(fur)), leg(126, 0, dark(fur))],
        oval(90, 104 + breath, 50, 31, [fur, fur, dark(fur, 0.25)]),
        times(4, (at) => line(`M${62 + at * 15} ${81 - (at ? 4 : 0) + breath}q-4 9 0 17`, C.tan, 5)),
        [leg(58, 0, fur), leg(114, 3.1, fur, Math.max(arm > 0.5 ? arm : 0, up * 1.4)), oval(126, 104, 14, 18, C.cream)],
        line("M112 90q18 12 36 0", C.violet, 7),
        dot(134, 101, 5, C.gold),
        place(136 + down * 14, 62 + breath + down * 52, head, 1, mouth * -7 + down * 24),
      ]),
    ),
  ];
}

/** In a cell of 200 by 160. */
export function magpie({ breath = 0, blink, mouth = 0, habit, arm = ((habit ?? 0) % 2) * 1.3, mood }: Pose): Drawing {
  return [
    oval(104, 151, 38, 5, C.ink, 0.4),
    edged([
      line("M100 122v28h12M116 120v30h12", C.brass, 4),
      place(80, 106, shape("M0 -12L-70 6l6 16L6 10z", [C.teal, C.blue]), 1, breath * 8),
      oval(108, 96, 37, 33, [C.dusk, C.night]),
      oval(119, 106, 24, 22, C.cream),
      place(
        112,
        82,
        [shape("M6 0q-40 -14 -60 36q54 6 60 -36", [C.blue, C.teal]), line("M-6 4q-14 0 -24 12", C.cream, 6)],
        1,
        arm * 50,
      ),
      shape(`M146 44l34 ${8 - mouth * 9}l-32 4l28 ${mouth * 12}l-30 6z`, C.brass),
      dot(128, 50 + breath, 25, [C.violet, C.night]),
      line("M120 27q-6 -14 -18 -12M127 25q0 -14 -10 -18", C.blue, 4),
      [dot(136, 46, 8, C.cream), eye(137, 46, blink || mood === "glad")],
      mood === "cross" ? line("M126 34l20 8", C.night, 6) : "",
      times(6, (at) => dot(110 + at * 7, 72 + Math.sin(at * 0.63) * 8, 4, C.gold)),
    ]),
  ];
}

/** In a cell of 200 by 160. */
export function mouse({
  breath = 0,
  blink,
  mouth = 0,
  habit,
  arm = ((habit ?? 0) % 2) * 0.9,
  stride = 0,
  mood,
}: Pose): Drawing {
  const fur = light(C.lilac, 0.35);
  const step = Math.sin(stride) * 14;
  const body = [
    line(`M76 134q-50 10 -44 -24t-16 ${-24 + breath * 8}`, C.rose, 5),
    [oval(90 + step, 148, 13, 5, C.rose), oval(114 - step, 148, 13, 5, C.rose)],
    oval(100, 114, 30, 34, fur),
    shape("M72 100q28 -12 56 0l2 26q-30 10 -60 0z", C.red),
    line(`M108 102l20 ${12 - arm * 40}`, fur, 9),
    [dot(118, 34, 18, dark(fur, 0.2)), dot(80, 38, 24, fur), dot(80, 38, 15, C.rose)],
    shape("M78 70q4 -30 36 -26q18 6 38 28q-20 20 -50 18q-22 -2 -24 -20", fur),
    [dot(152, 70, 6, C.red), place(118, 62, eye(0, 0, blink), 1.4), lips(126, 77, mouth, mood)],
  ];
  return [oval(100, 151, 38, 5, C.ink, 0.4), edged(place(0, breath * 2, body), 3)];
}

/** In a cell of 270 by 270. He hangs in the air over his shadow. */
export function moon(pose: Pose, state: "out" | "lit" | "ridden"): Drawing {
  const lit = state !== "out";
  const { breath = 0, habit, blink = habit !== undefined, mouth = 0, mood } = pose;
  const [top, bottom] = lit ? [C.cream, C.gold] : [light(C.steel, 0.25), C.violet];
  const crater = (x: number, y: number, r: number): Drawing => [
    dot(x, y + 1.5, r, top),
    dot(x, y, r, dark(bottom, 0.1), 0.45),
  ];
  const face = [
    [crater(-44, -26, 13), crater(-16, -54, 8), crater(-46, 22, 8), crater(36, -46, 7), crater(-22, 50, 6)],
    [dot(-14, 16, 11, C.rose, 0.4), dot(52, 14, 9, C.rose, 0.4)],
    [-2, 38].map((x) => place(x, -6, eye(0, 0, blink), 1.5)),
    place(0, 0, brows(-1, 25, -16, dark(bottom, 0.3), mood ?? (lit ? "glad" : "worried")), 1.5),
    line("M20 -4q14 18 -2 20", dark(bottom, 0.25), 3),
    place(18, 30, lips(0, 0, mouth, mood), lit ? 1.8 : 1.3),
  ];
  const label = [
    line("M-56 46q-12 10 -8 26", C.cream, 2),
    place(-64, 72, [box(-10, 0, 20, 28, C.brass, 3), line("M-5 11h10M-5 18h8", C.wood, 2)], 1, 12),
  ];
  const disc = dot(0, 0, 72, [top, top, bottom]);
  return [
    lit ? glow(135, 135, 135, 1, C.cream) : oval(135, 258, 44, 7, C.ink, 0.4),
    lit ? dot(135, 135 + breath * 4, 80, C.cream, 0.25) : "",
    place(135, 135 + breath * 4, lit ? [disc, face] : edged([disc, face, label])),
    snore(206, 74, habit ?? 0),
    state === "ridden" ? place(88, 0, cat({ mouth }), 0.46) : "",
  ];
}
