/** @jsxImportSource preact */
import type { Area, Point } from "../../../../src/geometry/index.ts";
import { printed } from "../../../source-text/index.ts";
import { type Addition, ID } from "../../protocol.ts";
import { Form, Row } from "../dialog.tsx";
import { idOf, quoted } from "../fields/snippets.ts";
import { Options } from "../select.tsx";
import type { Session, World } from "../session.ts";
import { openNew } from "../world/new-dialog.tsx";
import { rounded, type Value } from "./reshape.ts";
import type { Tool } from "./tools.ts";
import type { FileShape } from "./use-scene-file.ts";

type Drawn = { readonly kind: Tool["kind"]; readonly value: Value };

const NAMED = { thing: ["things", "hotspot"], region: ["regions", "region"], spot: ["spots", "spot"] } as const;

/** Which floor a hole goes into, as the server names it, with its outline if that is not written yet. */
export function floorFor(shape: FileShape | undefined): Pick<Addition, "floor" | "outline"> {
  const [group, key] = shape?.slot.path ?? [];
  const floor = group === "floors" || typeof key === "number" ? key : 0;
  return { floor, outline: shape?.assumed ? rounded(shape.value as Area) : undefined };
}

/** Writes what has been drawn, once the maker has said what it is. False if they leave. */
export async function addShape(
  session: Session,
  scene: string,
  { kind, value }: Drawn,
  shapes: readonly FileShape[],
  selected: FileShape | undefined,
): Promise<boolean> {
  const at = value as Area | Point;
  if (kind === "exit") return (await openNew(session, { kind, in: scene, at })) === true;
  if (kind === "person") return addPerson(session, scene, at as Point);
  if (kind === "thing" || kind === "region" || kind === "spot") return addNamed(session, scene, kind, at, shapes);
  const floors = shapes.filter((shape) => shape.kind === "floor");
  const floor = floors.find(({ key }) => key === selected?.key || key === selected?.owner) ?? floors[0];
  const { keys } = await session.change("add", {
    scene,
    shapes: [{ kind, value: at, ...(kind === "hole" && floorFor(floor)) }],
  });
  session.show({ shapes: keys });
  return true;
}

async function addNamed(
  { prompt, change, show, world }: Session,
  scene: string,
  kind: keyof typeof NAMED,
  at: Area | Point,
  shapes: readonly FileShape[],
): Promise<boolean> {
  const [group, word] = NAMED[kind];
  const sharing = kind === "region" ? ["region"] : ["thing", "person", "spot"];
  async function add(typed: string): Promise<void> {
    const id = /^[\p{Ll}\d_-]+$/u.test(typed) ? typed : idOf(typed);
    if (!ID.test(id)) throw new Error("A name needs a letter or a digit.");
    if (shapes.some((shape) => shape.label === id && sharing.includes(shape.kind)))
      throw new Error(`This scene has a "${id}" already.`);
    if (kind === "thing" && world?.cast.some((one) => one.id === id))
      throw new Error(`"${id}" is a character. Place them with the Person tool.`);
    const to =
      kind === "spot" ? printed(at) : printed({ ...(kind === "thing" && typed !== id && { name: typed }), at });
    await change("set", { writes: [{ address: [scene, group, id], to }] });
    show({ shapes: [`${group}.${id}${kind === "spot" ? "" : ".at"}`] });
  }
  const added = await prompt<true>(`New ${word}`, (close) => (
    <Form action="Add" submit={(value) => add(value("id")).then(() => close(true))}>
      <Row label="Its id or name">
        <input
          name="id"
          required
          spellcheck={false}
          placeholder={kind === "thing" ? "such as: old chest" : "one word"}
        />
      </Row>
    </Form>
  ));
  return added === true;
}

async function addPerson(session: Session, scene: string, at: Point): Promise<boolean> {
  const { prompt, change, show, say, doors } = session;
  const { cast, scenes } = session.world as World;
  const { player, cast: places } = doors.read("situation");
  const here = scenes.find(({ id }) => id === scene)?.targets ?? [];
  const others = cast.map(({ id }) => id).filter((id) => id !== player && !here.some((one) => one.id === id));
  const id =
    others.length === 0
      ? ""
      : await prompt<string>("Who stands here?", (close) => (
          <Form action="Add" submit={async (value) => close(value("id"))}>
            <Row label="Character">
              <select name="id">
                <Options options={[["", "a new character…"], ...others]} />
              </select>
            </Row>
          </Form>
        ));
  if (!id) return id === "" && (await openNew(session, { kind: "cast", in: scene, at })) === true;
  const home = places[id] ? [] : [{ address: ["@world", "cast", id, "in"] as const, to: quoted(scene) }];
  await change("set", { writes: [{ address: [scene, "people", id], to: printed({ at }) }, ...home] });
  show({ shapes: [`people.${id}.at`] });
  if (places[id] && places[id] !== scene)
    say(
      "plain",
      `${id} is in ${places[id]}, and stands here after cast.${id}.moveTo("${scene}"). World sets where they start.`,
    );
  return true;
}
