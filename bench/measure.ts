/** One line of the benchmark's report. */
export type Row = {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The figure that the project holds itself to. The report marks a miss. */
  readonly goal?: { readonly atLeast: number } | { readonly atMost: number };
};

export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? Number.NaN;
}

/** How many milliseconds one call takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median milliseconds of each contender. After a warm-up they take turns, so that load hits them alike. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = 7,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(contenders).map(([name, work]) => ({ name, work, ms: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { work, ms } of runs) ms.push(await timed(work));
  }
  return Object.fromEntries(runs.map(({ name, ms }) => [name, percentile(ms.slice(1), 0.5)])) as Record<Name, number>;
}
