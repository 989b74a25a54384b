import { SYSTEM_ID } from "./system.ts";

Hooks.once("init", () => {
  console.info(`${SYSTEM_ID} | starting`);
});
