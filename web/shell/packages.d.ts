// The npm packages are installed in the build's cache, where tsc does not look.
declare module "workbox-*";
declare module "jsqr";
declare module "uqr";
