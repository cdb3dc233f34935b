type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(onPress: (event: MouseEvent) => void, ...children: Child[]): HTMLButtonElement {
  return Object.assign(element("button", { type: "button" }, ...children), { onclick: onPress });
}

/** A writer's text stays text, but for the italics that ink stories mark with `<i>` or `<em>`. */
export function prose(text: string): Child[] {
  return text.split(/<(?:i|em)>(.*?)<\/(?:i|em)>/s).map((part, index) => (index % 2 ? element("em", {}, part) : part));
}
