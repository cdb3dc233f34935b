import { Viewport } from "../renderer/index.ts";
import { sameData, Tree, type World } from "../world/index.ts";
import { contentOf, textureOf } from "./content.ts";
import { entityOf, type Host, pathOf } from "./nodes.ts";
import { paint } from "./paint.ts";
import type { Child } from "./props.ts";
import { review, showTree } from "./reconcile.ts";
import { restyle, setFlex, viewFlags } from "./restyle.ts";
import { retire } from "./retire.ts";
import type { Stage } from "./stage.ts";

/** Returns the function that brings every screen up to date. With nothing owed, that does no view, layout or write. */
export function createRefresh(stage: Stage): () => void {
  const { world, renderer, assets, text, roots, unviewed, unstyled, unpainted } = stage;
  const trees = new Set(world.query(Tree).map(([entity]) => entity));
  const hosted = new Map<string, Host>();
  let viewport = world.resource(Viewport);
  /** The entities that have moved since the last refresh. `undefined` among them means that any may have. */
  const moved = new Set<World.Entity | undefined>();
  const hasMoved = (entity: World.Entity | undefined): boolean =>
    moved.has(entity) || (entity !== undefined && hasMoved(world.parentOf(entity)));

  renderer.onMove((entity) => stage.pinned.size > 0 && moved.add(entity));
  world.onChange(Tree, (entity) => trees.add(entity));
  text.onChange(() => {
    for (const host of stage.hosts) if (host.text || host.tag === "input") startOver(host);
    stage.time.wake();
  });
  assets.onChange((key) => {
    for (const host of stage.hosts) if (textureOf(host) === key) unstyled.add(host);
  });

  function startOver(host: Host): void {
    host.measuredBy = undefined;
    unstyled.add(host);
    if (host.tag === "input") unviewed.add(host);
  }

  function noticeChanges(): void {
    if (viewport !== world.resource(Viewport)) {
      viewport = world.resource(Viewport);
      for (const host of stage.hosts) {
        setFlex(stage, host, {});
        unstyled.add(host);
      }
    }
    for (const host of stage.bound) {
      const content =
        stage.attempt(
          () => pathOf(host),
          () => contentOf(stage, host),
        ) ?? "";
      if (content !== host.text?.content) unstyled.add(host);
    }
  }

  function reconcile(): void {
    stage.mounts = 0;
    for (const holder of trees) {
      const [tree, root] = [world.get(holder, Tree), roots.get(holder)];
      trees.delete(holder);
      if (tree) showTree(stage, holder, tree.node as Child);
      else if (root && roots.delete(holder)) retire(stage, root);
    }
    // A copy, so that a view that writes its own state cannot keep the frame from ending.
    for (const node of [...unviewed]) if (unviewed.has(node)) review(stage, node);
  }

  function layOut(): void {
    const flags = viewFlags(stage);
    for (const host of unstyled) {
      unstyled.delete(host);
      restyle(stage, host, flags);
    }
    for (const root of roots.values()) {
      if (!root.flex.isDirty()) continue;
      root.flex.calculateLayout(viewport.width, viewport.height);
      stage.counts.layouts += 1;
      readLayout(stage, root);
      moved.add(entityOf(root));
    }
  }

  /** Projections go back to their own layers when the element that they were drawn in stops naming them. */
  function hostProjections(painted: readonly Host[]): void {
    for (const [name, host] of hosted) {
      if ((host.gone || !host.props.hosts?.includes(name)) && hosted.delete(name)) world.host(name, undefined);
    }
    for (const host of painted) {
      for (const name of host.props.hosts ?? []) {
        hosted.set(name, host);
        world.host(name, host.scroll?.content.entity ?? entityOf(host));
      }
    }
  }

  return () => {
    noticeChanges();
    const owed = trees.size + unviewed.size + unstyled.size > 0;
    if (owed) {
      reconcile();
      layOut();
    }
    if (moved.size > 0) for (const host of stage.pinned) if (hasMoved(entityOf(host))) unpainted.add(host);
    if (owed || unpainted.size > 0) {
      const painted = [...unpainted];
      for (const host of painted) paint(stage, host);
      hostProjections(painted);
    }
    if (moved.size > 0) moved.clear();
  };
}

/** Takes the new boxes from Yoga, skipping the branches that it did not touch. */
export function readLayout(stage: Stage, host: Host): void {
  if (!host.flex.hasNewLayout()) return;
  host.flex.markLayoutSeen();
  const { left, top, width, height } = host.flex.getComputedLayout();
  const box = { x: left || 0, y: top || 0, width: width || 0, height: height || 0 };
  if (host.tag === "scroll" || !sameData(box, host.box)) stage.unpainted.add(host);
  host.box = box;
  for (const kid of host.kids) readLayout(stage, kid);
}
