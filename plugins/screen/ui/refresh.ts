import { Viewport } from "../renderer/index.ts";
import { sameData, Tree, type World } from "../world/index.ts";
import { contentOf, textureOf } from "./content.ts";
import { entityOf, type Host } from "./nodes.ts";
import { paint } from "./paint.ts";
import type { Child } from "./props.ts";
import { review, showTree } from "./reconcile.ts";
import { restyle, setFlex, viewFlags } from "./restyle.ts";
import { retire } from "./retire.ts";
import type { UiState } from "./state.ts";

/** Returns the function that brings every screen up to date. With nothing owed, that does no view, layout or write. */
export function createRefresh(ui: UiState): () => void {
  const { world, renderer, assets, text, roots, unviewed, unstyled, unpainted } = ui;
  const trees = new Set(world.query(Tree).map(([entity]) => entity));
  const hosted = new Map<string, Host>();
  let viewport = world.resource(Viewport);
  /** The entities that have moved since the last refresh. `undefined` among them means that any may have. */
  const moved = new Set<World.Entity | undefined>();
  const hasMoved = (entity: World.Entity | undefined): boolean =>
    moved.has(entity) || (entity !== undefined && hasMoved(world.parentOf(entity)));

  renderer.onMove((entity) => ui.pinned.size > 0 && moved.add(entity));
  world.onChange(Tree, (entity) => trees.add(entity));
  text.onChange(() => {
    for (const host of ui.hosts) if (host.text || host.tag === "input") startOver(host);
    ui.time.wake();
  });
  assets.onChange((key) => {
    for (const host of ui.hosts) if (textureOf(host) === key) unstyled.add(host);
  });

  function startOver(host: Host): void {
    host.measuredBy = undefined;
    unstyled.add(host);
    if (host.tag === "input") unviewed.add(host);
  }

  function noticeChanges(): void {
    if (viewport !== world.resource(Viewport)) {
      viewport = world.resource(Viewport);
      for (const host of ui.hosts) {
        setFlex(ui, host, {});
        unstyled.add(host);
      }
    }
    for (const host of ui.bound) {
      const content = ui.attempt(host, () => contentOf(ui, host)) ?? "";
      if (content !== host.text?.content) unstyled.add(host);
    }
  }

  function reconcile(): void {
    ui.mounts = 0;
    for (const holder of trees) {
      const [tree, root] = [world.get(holder, Tree), roots.get(holder)];
      trees.delete(holder);
      if (tree) showTree(ui, holder, tree.node as Child);
      else if (root && roots.delete(holder)) retire(ui, root);
    }
    // A copy, so that a view that writes its own state cannot keep the frame from ending.
    for (const node of [...unviewed]) if (unviewed.has(node)) review(ui, node);
  }

  function layOut(): void {
    const flags = viewFlags(ui);
    for (const host of unstyled) {
      unstyled.delete(host);
      restyle(ui, host, flags);
    }
    for (const root of roots.values()) {
      if (!root.flex.isDirty()) continue;
      root.flex.calculateLayout(viewport.width, viewport.height);
      ui.counts.layouts += 1;
      readLayout(ui, root);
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
    if (moved.size > 0) for (const host of ui.pinned) if (hasMoved(entityOf(host))) unpainted.add(host);
    if (owed || unpainted.size > 0) {
      const painted = [...unpainted];
      for (const host of painted) paint(ui, host);
      hostProjections(painted);
    }
    if (moved.size > 0) moved.clear();
  };
}

/** Takes the new boxes from Yoga, skipping the branches that it did not touch. */
export function readLayout(ui: UiState, host: Host): void {
  if (!host.flex.hasNewLayout()) return;
  host.flex.markLayoutSeen();
  const { left, top, width, height } = host.flex.getComputedLayout();
  const box = { x: left || 0, y: top || 0, width: width || 0, height: height || 0 };
  if (host.tag === "scroll" || !sameData(box, host.box)) ui.unpainted.add(host);
  host.box = box;
  for (const kid of host.kids) readLayout(ui, kid);
}
