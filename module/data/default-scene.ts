/** The scene that Foundry makes in every new world, to show its logo. */
export function isDefaultScene(scene: { id: string | null }): boolean {
  return scene.id === "NUEDEFAULTSCENE0";
}
