/**
 * Does a job once, in time for the next frame. A frame's callback alone would come after the
 * canvas's own, and so show a frame late; it serves when the canvas is not drawing.
 */
export function beforeDrawing(job: () => void): void {
  const renderer = canvas!.app?.renderer as unknown as PIXI.Renderer | undefined;
  let isDone = false;
  const run = (): void => {
    if (isDone) return;
    isDone = true;
    renderer?.off("prerender", run);
    job();
  };
  renderer?.on("prerender", run);
  requestAnimationFrame(run);
}
