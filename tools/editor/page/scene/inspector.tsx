/** @jsxImportSource preact */
import type { VNode } from "preact";
import type { ScenePlan } from "../../../../doors/index.ts";
import type { Area } from "../../../../src/geometry/index.ts";
import type { Subject } from "../../protocol.ts";
import { CharacterLooks } from "../fields/character.tsx";
import { AssetField, ChoiceField, ConditionField, idOptions, NumbersField, TextField } from "../fields/fields.tsx";
import { Heading } from "../fields/heading.tsx";
import { Handlers, ItemHandlers, ScriptField } from "../fields/scripts.tsx";
import { type Table, useTable } from "../fields/use-table.ts";
import { useSession, type World } from "../session.ts";
import { openNew } from "../world/new-dialog.tsx";
import { chooseBackground } from "./background.ts";
import { entryOf } from "./clipboard.ts";
import { Numbers } from "./numbers.tsx";
import type { Gestures } from "./use-gestures.ts";
import type { FileShape } from "./use-scene-file.ts";

type Props = { plan: ScenePlan; gestures: Gestures; file: string | undefined };

/** What is selected: its name, its art, what it does, and its numbers. With nothing selected, the scene's own. */
export function Inspector(props: Props): VNode {
  const { shapes, selection, selected, remove, duplicate } = props.gestures;
  const head = selected?.kind === "hole" ? selected : (shapes.find(({ key }) => key === selected?.owner) ?? selected);
  return (
    <div class="side" role="group" aria-label="Inspector">
      {head && <ShapeFields key={head.key} shape={head} {...props} />}
      {selection.length === 0 && <SceneFields plan={props.plan} />}
      {selection.length > 1 && (
        <Heading title={`${selection.length} shapes`} place={undefined} remove={() => remove(selection)} />
      )}
      {selection.length > 1 && <p class="dim">Drag any of them, or use the arrow keys, to move them together.</p>}
      {selection.length > 0 && head?.kind !== "person" && (
        <button type="button" title="Ctrl+D. Ctrl+C and Ctrl+V copy to another scene." onClick={duplicate}>
          Duplicate
        </button>
      )}
    </div>
  );
}

function SceneFields({ plan: { id, size } }: { plan: ScenePlan }): VNode {
  const session = useSession();
  const table = useTable([id]);
  return (
    <>
      <Heading
        title={id}
        place={table.place}
        problem={table.problem}
        subject={{ kind: "scene", id }}
        renamed={(scene) => session.view.scene && session.show({ scene })}
      />
      {table.ready && (
        <>
          <TextField table={table} name="title" label="Title" hint={id} />
          <AssetField
            table={table}
            name="background"
            label="Background"
            kind="image"
            folder={id}
            use={({ asset }) => chooseBackground(session, id, asset)}
          />
          <AssetField table={table} name="music" label="Music" kind="audio" folder="music" />
          <AssetField table={table} name="ambience" label="Ambience" kind="audio" folder="sounds" />
          <NumbersField table={table} name="size" label="Size" hint={size.join(" × ")} pair />
          <ScriptField table={table} name="enter" label="On entering" />
          <ScriptField table={table} name="leave" label="On leaving" />
          <p class="dim">
            Select a shape to say what it does. Dashed shapes are the engine's defaults, until you move them.
          </p>
        </>
      )}
    </>
  );
}

function ShapeFields({ shape, plan, gestures, file }: Props & { shape: FileShape }): VNode {
  const { show, doors, world } = useSession();
  const { kind, key, label, line, assumed } = shape;
  const [group, id = ""] = entryOf(shape) ?? [];
  const table = useTable(group ? [plan.id, group, id] : [plan.id]);
  const family = gestures.shapes.filter((one) => one === shape || (one.owner === key && one.kind !== "hole"));
  const renames =
    kind === "thing" ||
    kind === "region" ||
    (kind === "spot" && id !== "start") ||
    (kind === "exit" && table.field("to"));
  const own = renames ? ({ kind: group, id, scene: plan.id } as Subject) : undefined;
  // A person is renamed with their character, and a thing with its item.
  const isItem = kind === "thing" && world?.items.some((item) => item.id === id);
  const subject: Subject | undefined = kind === "person" ? { kind: "cast", id } : isItem ? { kind: "item", id } : own;
  const fields = { table, scene: plan.id, id };
  return (
    <>
      <Heading
        title={label}
        place={group && table.place ? table.place : file && line !== undefined ? `${file}:${line}` : undefined}
        problem={table.problem}
        subject={subject}
        renamed={(to) => show({ shapes: [key.replace(`.${id}`, `.${to}`)] })}
        remove={assumed && (!group || kind === "spot") ? undefined : () => gestures.remove([shape])}
      />
      {table.ready && kind === "thing" && <Thing {...fields} at={shape.value as Area} />}
      {table.ready && kind === "person" && <Person {...fields} />}
      {table.ready && kind === "exit" && <Exit {...fields} />}
      {table.ready && kind === "region" && <ScriptField table={table} name="step" label="On stepping in" />}
      {table.ready && (kind === "region" || group === "floors") && (
        <ConditionField table={table} name="if" label="Active if" none="always" />
      )}
      {kind === "spot" && id === "start" && (
        <>
          <h3>The player, who starts here</h3>
          <CharacterLooks id={doors.read("situation").player} />
        </>
      )}
      <h3>Place</h3>
      {family.map((one) => (
        <Numbers key={one.key} shape={one} gestures={gestures} />
      ))}
    </>
  );
}

type TargetProps = { table: Table; scene: string; id: string };

/** In a painted scene, nothing is drawn for a thing or an exit that has no sprite. */
function Looks({ table, scene }: Omit<TargetProps, "id">): VNode {
  const painted = useSession().world?.scenes.find(({ id }) => id === scene)?.painted;
  const bare = painted && !table.field("sprite") && !table.field("states");
  return (
    <>
      <AssetField table={table} name="sprite" label="Sprite" kind="sprite" folder={scene} />
      {bare && (
        <ChoiceField
          table={table}
          name="placeholder"
          label="Drawn as"
          options={[
            ["", "nothing: painted in"],
            ["true", "a sketch, for now"],
          ]}
        />
      )}
      {bare && !table.field("placeholder") && table.field("if") && (
        <p class="note">It comes and goes, which the player cannot see while it has no sprite.</p>
      )}
    </>
  );
}

function Thing({ table, scene, id, at }: TargetProps & { at: Area }): VNode {
  const session = useSession();
  const items = (session.world as World).items.map((one) => one.id);
  const name = table.field("name")?.value;
  return (
    <>
      <TextField table={table} name="name" label="Name" hint={id} />
      <Looks table={table} scene={scene} />
      <ConditionField table={table} name="if" label="Shown if" none="always" />
      <Handlers table={table} verbs={["look", "use", "take"]} />
      <ItemHandlers
        table={table}
        name="with"
        ask="Use an item on it…"
        label={(item) => `Use ${item} on it`}
        ids={items}
      />
      {items.includes(id) ? (
        <button type="button" onClick={() => session.show({ tab: "world", subject: { kind: "item", id } })}>
          Its item and icon…
        </button>
      ) : (
        <button
          type="button"
          onClick={() =>
            openNew(session, { kind: "item", id, name: typeof name === "string" ? name : id, in: scene, at })
          }
        >
          Let the player pick it up…
        </button>
      )}
    </>
  );
}

function Person({ table, id }: TargetProps): VNode {
  const { world, show } = useSession();
  const items = (world as World).items.map((one) => one.id);
  return (
    <>
      <CharacterLooks id={id} />
      {table.field("sprite") && (
        <AssetField table={table} name="sprite" label="Sprite here" kind="sprite" folder="cast" />
      )}
      <ChoiceField
        table={table}
        name="facing"
        label="Faces"
        options={[["", "as drawn"], ...idOptions(["left", "right", "up", "down"].map((id) => ({ id })))]}
      />
      <Handlers table={table} verbs={["look", "talk"]} speaker={id} />
      <ItemHandlers
        table={table}
        name="give"
        ask="Give them an item…"
        label={(item) => `Give them ${item}`}
        ids={items}
        speaker={id}
      />
      <ItemHandlers
        table={table}
        name="with"
        ask="Use an item on them…"
        label={(item) => `Use ${item} on them`}
        ids={items}
        speaker={id}
      />
      <button type="button" onClick={() => show({ tab: "world", subject: { kind: "cast", id } })}>
        The character…
      </button>
    </>
  );
}

function Exit({ table, scene, id }: TargetProps): VNode {
  const { world, show } = useSession();
  const { scenes } = world as World;
  const to = scenes.find((one) => one.id === scene)?.exits.find((one) => one.id === id)?.to;
  const own = id === "back" || scenes.some((one) => one.id === id) ? [["", id] as const] : [];
  return (
    <>
      <ChoiceField
        table={table}
        name="to"
        label="Leads to"
        options={[...own, ...idOptions([...scenes, { id: "back" }].filter((one) => one.id !== id))]}
      />
      <TextField table={table} name="name" label="Name" hint={scenes.find((one) => one.id === to)?.title ?? id} />
      <Looks table={table} scene={scene} />
      <ConditionField table={table} name="if" label="Shown if" none="always" />
      <ConditionField table={table} name="needs" label="Needs" none="nothing: it is open" />
      {(table.field("needs") ?? table.field("else")) && (
        <ScriptField table={table} name="else" label="While it is shut" />
      )}
      <ScriptField table={table} name="look" label="Look at" />
      {to !== undefined && to !== "back" && (
        <button type="button" onClick={() => show({ scene: to, shapes: [] })}>
          Open {to}
        </button>
      )}
    </>
  );
}
