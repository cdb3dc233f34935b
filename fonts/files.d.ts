declare module "*.fnt" {
  const path: string;
  export default path;
}
declare module "*.latin.png" {
  const path: string;
  export default path;
}
declare module "*.accents.png" {
  const path: string;
  export default path;
}
declare module "*.extended.png" {
  const path: string;
  export default path;
}
declare module "*.cyrillic.png" {
  const path: string;
  export default path;
}
