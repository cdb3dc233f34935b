declare module "*.fnt" {
  const path: string;
  export default path;
}
declare module "*.latin.webp" {
  const path: string;
  export default path;
}
declare module "*.accents.webp" {
  const path: string;
  export default path;
}
declare module "*.extended.webp" {
  const path: string;
  export default path;
}
declare module "*.cyrillic.webp" {
  const path: string;
  export default path;
}
