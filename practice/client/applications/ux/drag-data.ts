export function startDocumentDrag(event: DragEvent, type: string, uuid: string): void {
  event.dataTransfer!.setData("text/plain", JSON.stringify({ type, uuid }));
}

/** Anything can be dropped on a page; what is not JSON reads as empty. */
export function getDragEventData(event: DragEvent): { type?: string; uuid?: string } {
  try {
    return JSON.parse(event.dataTransfer!.getData("text/plain")) ?? {};
  } catch {
    return {};
  }
}
