import { clockText, playLine, type CheckLine } from "../../chat/ball-game/commentary.ts";
import { t } from "../../i18n.ts";
import { RING_TRIES } from "../../rules/ball-game/event-rules.ts";
import type { Match, MatchEvent } from "../../rules/ball-game/match.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Pitch } from "./pitch.ts";

/** A long run of plays shows only its end: the first few quickly, and the last at leisure. */
const SHOWN_EVENTS = 9;
const LEISURELY_EVENTS = 3;
const MILLISECONDS = { quick: 260, leisurely: 620, ringCheck: 950, ringFlight: 1300 };

interface Beat {
  event: MatchEvent;
  text: string;
  checks: CheckLine[];
  path: Point[];
  duration: number;
}

/** A try for the ring is told one die at a time. */
function beatsOf(match: Match, pitch: Pitch, event: MatchEvent, duration: number): Beat[] {
  const { text, checks } = playLine(match, event);
  const path = pitch.ballPath(event);
  if (!RING_TRIES.includes(event.kind)) return [{ event, text, checks, path, duration }];
  const player = match.players[event.player!].name;
  const suspense = event.checks.map(({ stat }, rolled) => ({
    event,
    text: t(`Ball.Banner.${stat}`, { player }),
    checks: checks.slice(0, rolled),
    path: path.slice(0, 1),
    duration: MILLISECONDS.ringCheck,
  }));
  return [...suspense, { event, text, checks, path, duration: MILLISECONDS.ringFlight }];
}

function worthShowing(events: MatchEvent[]): MatchEvent[] {
  const ring = events.findLastIndex(({ kind }) => kind === "ring");
  return (ring < 0 ? events : events.slice(0, ring + 1)).slice(-SHOWN_EVENTS);
}

function tell(root: HTMLElement, match: Match, { event, text, checks }: Beat): void {
  const caption = root.querySelector<HTMLElement>(".ball-caption")!;
  const dice = checks.map(({ roll, passed }) => {
    const die = root.ownerDocument.createElement("span");
    die.className = passed ? "ball-die passed" : "ball-die failed";
    die.textContent = String(roll);
    return die;
  });
  caption.dataset.team = event.team ?? "";
  caption.replaceChildren(text, ...dice);
  for (const score of root.querySelectorAll<HTMLElement>("[data-score]")) {
    score.textContent = String(event.goals[score.dataset.score as "a" | "b"]);
  }
  for (const figure of root.querySelectorAll<SVGElement>("[data-figure]")) {
    figure.classList.toggle("up", figure.dataset.figure === String(event.player));
  }
  if (match.rules === "open") {
    root.querySelector(".ball-period")!.textContent = clockText(event.clock);
  }
}

function fly(root: HTMLElement, { path, duration }: Beat): Animation {
  const mover = root.querySelector<SVGElement>("[data-moves]")!;
  const places = [mover.style.translate, ...path.map(({ x, y }) => `${x}px ${y}px`)];
  mover.style.translate = places.at(-1)!;
  if (places.at(-1) !== places[0]) {
    root.querySelector(".ball-rubber")!.animate({ scale: [1, 1.45, 1] }, duration);
  }
  return mover.animate({ translate: places }, { duration, easing: "ease-out" });
}

/** Acts the events out on the drawing that is on view, until they end or are skipped. */
export async function replay(
  root: HTMLElement,
  match: Match,
  pitch: Pitch,
  events: MatchEvent[],
  skip: AbortSignal,
): Promise<void> {
  if (root.ownerDocument.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  root.classList.add("replaying");
  const shown = worthShowing(events);
  const beats = shown.flatMap((event, place) => {
    const leisurely = shown.length - place <= LEISURELY_EVENTS;
    return beatsOf(match, pitch, event, MILLISECONDS[leisurely ? "leisurely" : "quick"]);
  });
  for (const beat of beats) {
    if (skip.aborted) return;
    tell(root, match, beat);
    const flight = fly(root, beat);
    await new Promise((resolve) => {
      setTimeout(resolve, beat.duration);
      skip.addEventListener("abort", resolve);
    });
    flight.finish();
  }
}
