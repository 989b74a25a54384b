/** One line of the printed table. */
export interface Finding {
  what: string;
  measured: string;
  /** Left out where a figure is only reported. */
  target?: { text: string; met: boolean };
}

export interface Options {
  /** A built checkout of another commit, to measure side by side. */
  against?: string;
}

export type Row = (options: Options) => Finding[] | Promise<Finding[]>;

/** By nearest rank. */
export function percentile(samples: readonly number[], percent: number): number {
  if (!samples.length) throw new Error("Nothing was measured.");
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

export function sum(samples: readonly number[]): number {
  return samples.reduce((total, sample) => total + sample, 0);
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function spreadOf(milliseconds: readonly number[]): string {
  const [median, high] = [50, 95].map((percent) => figure(percentile(milliseconds, percent)));
  return `${high} ms at the 95th percentile, median ${median} ms, of ${milliseconds.length}`;
}

/** Milliseconds of processor time, which other programs disturb far less than they do a clock. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
