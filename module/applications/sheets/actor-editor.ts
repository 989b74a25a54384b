// What an actor's sheet loads as it first opens, so that start-up need not.
export { removeAdjustment } from "../hand/adjustments.ts";
export { battleView, subjectOf } from "./actor-view.ts";
export { editOf } from "./edits.ts";
export { detailsView, lineViews, sharedControls } from "./roster-view.ts";
export { runCommand } from "./sheet-commands.ts";
