export type Queue = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** Runs pieces of work one after another, in the order in which they were asked for. One that fails holds up nothing. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
