/** The ids by which names are translated. */
export const nameId = {
  scene: (scene: string): string => `${scene}.title`,
  target: (scene: string, id: string): string => `${scene}.${id}.name`,
  exit: (scene: string, id: string): string => `${scene}.exits.${id}.name`,
  cast: (id: string): string => `cast.${id}.name`,
  item: (id: string): string => `items.${id}.name`,
};
