export * from "../libraries/entry.js";
