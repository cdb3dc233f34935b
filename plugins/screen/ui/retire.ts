import { Exiting, type World } from "../world/index.ts";
import { entityOf, type Host, hostsIn, type Node } from "./nodes.ts";
import { countChange, type Stage } from "./stage.ts";

/** Takes a node out of the layout at once. Its entities stay, taking no input, until their exit motions have played. */
export function retire(stage: Stage, node: Node): void {
  for (const host of hostsIn([node])) {
    countChange(stage, host);
    host.flex.getParent()?.removeChild(host.flex);
    leave(stage, host);
  }
  forget(stage, node);
}

function leave({ world }: Stage, host: Host): void {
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

function forget(stage: Stage, node: Node): void {
  for (const child of node.children) forget(stage, child);
  node.gone = true;
  stage.unviewed.delete(node);
  if (node.kind === "instance") return;
  for (const set of [stage.hosts, stage.unstyled, stage.unpainted, stage.bound, stage.pinned, stage.fields])
    set.delete(node);
  stage.byEntity.delete(entityOf(node));
  stage.revision += 1;
  node.flex.free();
}
