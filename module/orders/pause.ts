/** Foundry launches a world paused, which holds the players' orders and the computer. */
export function liftPause(): void {
  if (game.paused) game.togglePause(false, { broadcast: true });
}
