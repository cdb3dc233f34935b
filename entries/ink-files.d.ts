declare module "*.ink" {
  const story: import("inkgate/adventure").Story;
  export default story;
}
