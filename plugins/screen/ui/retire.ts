import { Exiting, type World } from "../world/index.ts";
import { entityOf, type Host, hostsIn, type Node } from "./nodes.ts";
import { countChange, type UiState } from "./state.ts";

/** Takes a node out of the layout at once. Its entities stay, taking no input, until their exit motions have played. */
export function retire(ui: UiState, node: Node): void {
  for (const host of hostsIn([node])) {
    countChange(ui, host);
    host.flex.getParent()?.removeChild(host.flex);
    leave(ui, host);
  }
  forget(ui, node);
}

function leave({ world }: UiState, host: Host): void {
  const playing = new Set<World.Entity>();
  const playExits = (one: Host): void => {
    if (!one.props.motion?.exit) one.kids.forEach(playExits);
    else {
      one.view?.leave();
      if (world.alive(entityOf(one))) playing.add(entityOf(one));
    }
  };
  playExits(host);
  if (playing.size === 0) {
    world.despawn(entityOf(host));
    return;
  }
  world.set(entityOf(host), Exiting);
  const stop = world.onDespawn((entity) => {
    if (!playing.delete(entity) || playing.size > 0) return;
    stop();
    world.despawn(entityOf(host));
  });
}

function forget(ui: UiState, node: Node): void {
  for (const child of node.children) forget(ui, child);
  node.gone = true;
  ui.unviewed.delete(node);
  if (node.kind === "instance") return;
  for (const set of [ui.hosts, ui.unstyled, ui.unpainted, ui.bound, ui.pinned, ui.fields]) set.delete(node);
  ui.byEntity.delete(entityOf(node));
  ui.revision += 1;
  node.flex.free();
}
