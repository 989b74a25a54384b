type Reason = "tooLarge" | "tooLong" | "notJson" | "notLog" | "newer" | "damaged" | "misfit";

/** Why a log cannot be watched. Its wording is under `Replay.Fault`. */
export class LogFault extends Error {
  constructor(
    readonly reason: Reason,
    readonly values: Record<string, string | number> = {},
    cause?: unknown,
  ) {
    super(reason, { cause });
  }
}
