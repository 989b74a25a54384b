type Reason = "tooLarge" | "tooLong" | "notJson" | "notLog" | "newer" | "damaged" | "misfit";

/** Why a log cannot be watched. Its wording is under `Replay.Fault`. */
export class LogFault extends Error {
  readonly reason: Reason;
  readonly values: Record<string, string | number>;

  constructor(reason: Reason, values: LogFault["values"] = {}, cause?: unknown) {
    super(reason, { cause });
    this.reason = reason;
    this.values = values;
  }
}
