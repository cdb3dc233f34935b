import { type I18n, tr } from "../../screen/i18n/index.ts";

/** Every word that only a screen reader, or a player without a mouse, meets. */
export const accessMessages = {
  "inkgate.access.story": "Story",
  "inkgate.access.things": "In this place",
  "inkgate.access.exits": "Ways out",
  "inkgate.access.carried": "Carried",
  "inkgate.access.heroes": "Characters",
  "inkgate.access.choices": "Choices",
  "inkgate.access.hold": "Hold {item}",
  "inkgate.access.next": "Next line",
  "inkgate.access.skip": "Skip ahead",
  "inkgate.access.playing": "Playing as {name}.",
  "inkgate.access.present": "Also here: {names}.",
  "inkgate.access.closeUp": "A close-up opens.",
  "inkgate.access.meanwhile": "The view moves to another place.",
  "inkgate.access.seen": "Seen there: {names}.",
  "inkgate.access.renamed": "{before} is now {name}.",
  "inkgate.access.came": "Here now: {names}.",
  "inkgate.access.left": "No longer here: {names}.",
  "inkgate.access.appeared": "New here: {names}.",
  "inkgate.access.carrying": "Carrying: {names}.",
  "inkgate.access.carryingNothing": "Carrying nothing.",
  "inkgate.access.gained": "Now carrying: {names}.",
  "inkgate.access.lost": "No longer carrying: {names}.",
  "inkgate.access.bag.carrying": "{bag}: {names}.",
  "inkgate.access.bag.gained": "New in {bag}: {names}.",
  "inkgate.access.bag.lost": "No longer in {bag}: {names}.",
  "inkgate.access.after.load": "The game was loaded.",
  "inkgate.access.after.rewind": "The game was rewound.",
  "inkgate.access.after.undo": "The rewind was undone.",
  "inkgate.access.after.new": "A new game begins.",
  "inkgate.access.after.replay": "The replay is over.",
  "inkgate.access.voiceOn": "Reading aloud. {SelfVoicing} turns it off.",
  "inkgate.access.voiceOff": "No longer reading aloud.",
} as const;

type Name<Key> = Key extends `inkgate.access.${infer Rest}` ? Rest : never;

export function message(name: Name<keyof typeof accessMessages>, params?: I18n.Params): I18n.Message {
  return tr(`inkgate.access.${name}`, params);
}
