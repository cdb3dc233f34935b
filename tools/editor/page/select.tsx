/** @jsxImportSource preact */
import type { VNode } from "preact";
import { useState } from "preact/hooks";

export type Option = readonly [value: string, label: string];

const pairOf = (option: Option | string): Option => (typeof option === "string" ? [option, option] : option);

export function Options({ options }: { options: readonly (Option | string)[] }): VNode {
  return (
    <>
      {options.map(pairOf).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}

type Props = {
  value: string;
  options: readonly (Option | string)[];
  choose(value: string): unknown;
  label?: string;
  class?: string;
};

const MANY = 40;

/** A large game has hundreds of options in each of hundreds of lists, so they are made when a list is approached. */
export function Select({ value, options, choose, label, class: style }: Props): VNode {
  const [near, setNear] = useState(options.length < MANY);
  const chosen = options.find((option) => pairOf(option)[0] === value);
  return (
    <select
      class={style}
      aria-label={label}
      value={value}
      onPointerEnter={() => setNear(true)}
      onFocus={() => setNear(true)}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      <Options options={!near ? [chosen ?? value] : chosen === undefined ? [value, ...options] : options} />
    </select>
  );
}
