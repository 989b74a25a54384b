import { onDemand } from "../orders/on-demand.ts";

/** One order's part of a card. The title and subtitle are plain text. */
export interface CardBody {
  title: string;
  subtitle?: string;
  html: string;
  /** What is folded beneath it. It is drawn only when somebody opens it. */
  details?: () => Promise<string>;
}

/** Words a card's data, on each viewer's client. */
type CardRenderer<Data = never> = (data: Data) => Promise<CardBody>;

const kinds = new Map<string, () => Promise<CardRenderer>>();

export function registerCardKind(kind: string, load: () => Promise<CardRenderer>): void {
  kinds.set(kind, onDemand(load));
}

export async function rendererOf(kind: string): Promise<CardRenderer | undefined> {
  return kinds.get(kind)?.();
}
