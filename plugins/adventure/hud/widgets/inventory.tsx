/** @jsxImportSource inkgate */
import type { Renderer } from "../../../screen/renderer/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { defineComponent, type Ui } from "../../../screen/ui/index.ts";
import { Arrow, Button, CELL, Grid } from "../controls.tsx";
import { countedName, message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import { HudState, Stepped } from "../resources.ts";
import type { Inventory, Item, Placing, Widget, WidgetDeps } from "../types.ts";
import { bagKey, bagsOf, withBagButtons } from "./bag-buttons.tsx";
import { alphaOf, isIdle } from "./readings.ts";
import { arrowWidth, slotGridOf } from "./slot-grid.ts";

export type InventoryOptions = Placing & {
  readonly columns?: number;
  readonly rows?: number;
  /** Keeps the slots behind a button. */
  readonly drawer?: boolean;
};

type SlotsProps = Inventory & { held: string | undefined; columns: number; rows: number; deps: WidgetDeps };
type SlotProps = { item: Item; selected: boolean; deps: WidgetDeps; onAction(action: string): boolean };

function slot({ item, selected, deps: { look, hud }, onAction }: SlotProps): Ui.Element {
  const name = countedName(item);
  const onHover = (over: boolean): void => {
    if (over || hud.state().overItem === item.id) hud.set({ overItem: over ? item.id : undefined });
  };
  return (
    <Button
      key={`item:${item.id}`}
      {...{ look, onAction, onHover }}
      label={name}
      text={item.icon === undefined ? name : undefined}
      state={{ selected }}
      style={{ ...CELL, padding: { x: look.px(1), y: look.px(item.icon === undefined ? 0 : 1) } }}
      onTap={() => hud.activate(item)}
      onSecondaryTap={() => hud.activate(item, { secondary: true })}
    >
      {item.icon !== undefined && <image texture={item.icon} style={{ width: "100%", height: "100%" }} />}
      {item.icon !== undefined && item.count !== undefined && (
        <text
          key={`count:${item.id}`}
          content={literal(String(item.count))}
          style={{ ...look.outlined(), position: "absolute", reason: "lies on the icon", right: look.px(1), bottom: 0 }}
        />
      )}
    </Button>
  );
}

/** Shows whole rows. It keeps the `first` item in sight through a resize, and goes to an item that is newer than the last it has `seen`. */
const Slots = /* @__PURE__ */ defineComponent("Inventory", {
  local: { first: 0, seen: "" },
  view({ items, newest = "", held, columns, rows, deps }: SlotsProps, local, setLocal) {
    const { look, hud } = deps;
    const last = Math.max(0, Math.ceil(items.length / columns) - rows);
    const showing = (index: number, from: number): number => {
      const row = Math.floor(index / columns);
      return index < 0 ? from : Math.min(row, Math.max(from, row - rows + 1));
    };
    const fresh = newest === local.seen ? -1 : items.findIndex(({ id }) => id === newest);
    const first = Math.min(last, showing(fresh, Math.floor(local.first / columns)));
    const scrollTo = (row: number): void =>
      setLocal({ first: columns * Math.max(0, Math.min(last, row)), seen: newest });

    function moveFocus(from: number, action: string): boolean {
      const by = { left: -1, right: 1, up: -columns, down: columns }[action];
      if (by === undefined || (by === -1 && rows > 1 && from % columns === 0)) return false;
      const to = Math.min(from + by, items.length - 1);
      if (to < 0 || to === from) return false;
      scrollTo(showing(to, first));
      hud.focus(`item:${items[to]?.id}`);
      return true;
    }

    const arrow = (name: "earlier" | "later", sign: number, disabled: boolean): Ui.Element => (
      <Button
        key={`items:${name}`}
        look={look}
        label={message(`inventory.${name}`)}
        state={{ disabled }}
        style={{ width: arrowWidth(look), ...(rows > 1 && { grow: 1 }) }}
        onTap={() => scrollTo(first + sign * rows)}
      >
        <Arrow look={look} sign={sign} sideways={rows === 1} />
      </Button>
    );
    const [earlier, later] = last > 0 ? [arrow("earlier", -1, first === 0), arrow("later", 1, first === last)] : [];
    const cells = Array.from({ length: columns * rows }, (_, at) => {
      const index = first * columns + at;
      const item = items[index];
      if (!item)
        return (
          <row
            style={{
              ...CELL,
              padding: { x: look.px(1) },
              fill: look.slot,
              nineSlice: look.slotImage,
              radius: look.px(look.radius),
            }}
          />
        );
      const onAction = (action: string): boolean => moveFocus(index, action);
      return slot({ item, deps, onAction, selected: item.id === held });
    });
    const gap = look.px(1);
    return (
      <panel style={{ grow: 1, direction: "row", gap }} components={[Stepped({ step: (by) => scrollTo(first + by) })]}>
        {rows === 1 && earlier}
        <Grid {...{ columns, rows, gap }}>{cells}</Grid>
        {rows === 1 ? later : later && <column style={{ gap }}>{[earlier, later]}</column>}
      </panel>
    );
  },
});

/** What the player carries. It scrolls by its arrows, the wheel, a swipe, and the arrow keys. */
export function inventory({ columns = 4, rows = 2, drawer = false, ...placing }: InventoryOptions = {}): Widget {
  return defineWidget({
    ...placing,
    from(read) {
      const [{ held, drawer: open }, idle] = [read.screen.resource(HudState), isIdle(read)];
      return { carried: read.screen.watch(read.hud.inventory), bags: bagsOf(read), held, open, idle };
    },
    view({ carried, bags, held, open, idle }, deps) {
      const { look, hud, size } = deps;
      const itemsIn = (bag: string | undefined): Item[] => carried.items.filter((item) => item.bag === bag);
      function slots(room: Renderer.Size): Ui.Element {
        const items = itemsIn(bags.open);
        const asked = { columns: Math.max(1, Math.round((columns * room.width) / size.width)), rows };
        const grid = slotGridOf(asked, items, room, look);
        return <Slots {...grid} {...{ items, held, deps }} newest={carried.newest} />;
      }
      if (!drawer || look.shape !== "wide") {
        return <column style={{ grow: 1, alpha: alphaOf(idle) }}>{withBagButtons(bags, deps, slots)}</column>;
      }
      const handles = (bags.all.length > 0 ? bags.all : [{ id: undefined, name: "" }]).map(({ id }) => {
        const [selected, count] = [open && id === bags.open, itemsIn(id).length];
        return (
          <Button
            key={bagKey(id)}
            look={look}
            text={
              id === undefined
                ? message("inventory.open", { count })
                : message("inventory.bag", { name: hud.words.bag(id), count })
            }
            state={{ selected }}
            style={{ ...look.frame, minHeight: look.line + look.px(6), padding: { x: look.px(5) } }}
            onTap={() => hud.set({ drawer: !selected, bag: id })}
          />
        );
      });
      const inside = { width: size.width - look.px(4), height: size.height - look.px(4) };
      return (
        <column style={{ grow: 1, gap: look.px(2), alpha: alphaOf(idle) }}>
          <row style={{ gap: look.px(2) }}>{handles}</row>
          {open && <panel style={{ ...look.frame, grow: 1, padding: look.px(2) }}>{slots(inside)}</panel>}
        </column>
      );
    },
  });
}
