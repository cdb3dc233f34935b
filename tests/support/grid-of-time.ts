const TICK = 100;
/** A hero walks 80 units a second, and a person needs two ticks for a move. */
const [STRIDE, PACE] = [8, 2];
const MOST_MOMENTS = 60_000;

/**
 * The truth about a game with timers, from the states and edges that brute force found with time left free. It tries
 * every wait on a grid, with the hero standing still or walking along a line, a step each tick. `stands` says where on
 * that line each move is made and each scene is entered. It shares no code with the prover.
 */
export function inRealTime(
  root,
  { goals, endings },
  couldWin,
  stands = { start: 0, width: 0, of: () => undefined, entry: () => 0 },
) {
  const moments = new Map();
  let fails = false;
  const note = (state, left, x, idled) => {
    const key = state.ending === null ? `${state.id} ${left} ${x} ${idled}` : state.ending;
    if (!moments.has(key)) moments.set(key, { state, left, x, idled, edges: [], before: [] });
    return moments.get(key);
  };
  const link = (from, to, kind) => {
    from.edges.push({ to, ...kind });
    to.before.push({ from, ...kind });
  };
  const first = note(root, root.left, root.scene === "s0" ? stands.start : stands.entry(root.scene, "s0"), 0);
  for (const moment of moments.values()) {
    if (moments.size > MOST_MOMENTS) return undefined;
    const { state, left, x, idled } = moment;
    const due = state.idle ? left.indexOf(0) : -1;
    for (const { to, timer = -1, guess, winds, line, fails: failing } of state.edges) {
      if (timer !== due || (state.idle && timer < 0 && (stands.of(state.scene, line) ?? x) !== x)) continue;
      fails ||= failing === true;
      if (failing) continue;
      const moved = to.scene !== state.scene;
      const walksOn = timer >= 0 && !moved && to.idle;
      const next = note(
        to,
        left.map((ms, own) => (winds[own] === undefined ? ms : winds[own])),
        moved ? stands.entry(to.scene, state.scene) : x,
        walksOn ? idled : 0,
      );
      const starts = timer < 0 && winds.some((ms) => typeof ms === "number");
      link(moment, next, {
        sure: !guess && (timer >= 0 || !state.idle || idled >= PACE),
        passive: timer >= 0 || !state.idle,
        starts,
      });
    }
    for (const step of state.idle && due < 0 ? [0, -STRIDE, STRIDE] : []) {
      if (x + step < 0 || x + step > stands.width) continue;
      link(
        moment,
        note(
          state,
          left.map((ms) => ms && ms - TICK),
          x + step,
          Math.min(PACE, idled + 1),
        ),
        { sure: true, passive: true },
      );
    }
  }

  const all = [...moments.values()];
  const leadingTo = (targets, admits) => {
    const found = new Set(targets);
    for (const moment of found) for (const edge of moment.before) if (admits(edge, moment)) found.add(edge.from);
    return found;
  };
  const ended = all.filter(({ state }) => state.ending !== null);
  const alive = leadingTo(
    ended.filter(({ state }) => goals.includes(state.ending)),
    ({ sure }) => sure,
  );
  const dying = leadingTo(
    ended.filter((moment) => !alive.has(moment)),
    ({ passive, from }, to) => passive && (from.state.idle || to.state.ending === null),
  );
  const sure = new Set([first]);
  for (const moment of sure) for (const edge of moment.edges) if (edge.sure) sure.add(edge.to);
  const lost = all.filter(
    (moment) => moment.state.ending === null && !alive.has(moment) && !(moment.state.idle && moment.left.includes(0)),
  );
  // Being too late for a death is no dead end, unless the race was lost as it began. Walking into one may be either.
  const unfair = ({ state, before }, late) =>
    !late || !couldWin.has(state) || before.some(({ from, starts }) => starts && alive.has(from) && !dying.has(from));
  const stuck = lost.some((moment) => unfair(moment, dying.has(moment)));
  const entered = lost.some(({ before }) => before.some(({ from, passive }) => !passive && !dying.has(from)));
  const opened = lost.some(({ state }) => !state.idle);
  return {
    verdicts: !alive.has(first)
      ? ["unwinnable"]
      : stuck
        ? ["dead-end"]
        : entered || opened
          ? ["proved", "dead-end"]
          : ["proved"],
    endings: endings.filter((id) => [...sure].some(({ state }) => state.ending === id)),
    fails,
  };
}
