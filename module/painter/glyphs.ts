import { INK, short } from "./brush.ts";

const PEN = `stroke-linecap="round" stroke-linejoin="round"`;

function strokes(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" ${PEN}/>`;
}

function inked(path: string, colour: string, width: number = 0.05): string {
  return `<path d="${path}" fill="${colour}" stroke="${INK}" stroke-width="${width}" ${PEN}/>`;
}

function around(count: number, drawing: string): string {
  const turned = (_: unknown, index: number): string =>
    `<g transform="rotate(${short((360 * index) / count)})">${drawing}</g>`;
  return Array.from({ length: count }, turned).join("");
}

function scalloped(lobes: number, radius: number): string {
  const corner = (index: number): string => {
    const angle = (2 * Math.PI * index) / lobes;
    return `${short(Math.cos(angle) * radius)} ${short(Math.sin(angle) * radius)}`;
  };
  const arc = short((radius * 3.4) / lobes);
  const lobe = (_: unknown, index: number): string => `A${arc} ${arc} 0 0 1 ${corner(index + 1)}`;
  return `M${corner(0)}${Array.from({ length: lobes }, lobe).join("")}Z`;
}

function crown(dark: string, light: string): string {
  return `<circle r="1" fill="#1d3520" opacity=".2"/>${inked(scalloped(9, 0.74), dark)}
    <path d="${scalloped(7, 0.42)}" fill="${light}"/>${around(5, strokes("M0 .1v.2", dark, 0.06))}`;
}

/** The small drawings that a map repeats, each about an inch in radius, by the name of its stamp. */
export const GLYPHS: Record<string, string> = {
  tree: crown("#6f9a52", "#9dbb6b"),
  ceiba: crown("#2f6b47", "#4f8f5a"),
  bloom: crown("#47804d", "#6ba361") + around(5, `<circle cy=".55" r=".08" fill="#e9b64a"/>`),
  palm: around(7, inked("M0 0Q.34-.5 0-1Q-.34-.5 0 0V-.7", "#7fb069", 0.04)),
  tuft: strokes("M0 0V-.9M-.2 0Q-.3-.5-.65-.65M.2 0Q.3-.5.65-.65", "#8b8a4a", 0.13),
  agave: [-70, 70, -36, 36, 0]
    .map((turn) => {
      const leaf = inked("M0 0Q.3-.5 0-1.1Q-.3-.5 0 0", "#8fb39a", 0.06);
      return `<g transform="rotate(${turn})">${leaf}</g>`;
    })
    .join(""),
  reed:
    strokes("M-.7 .1q.18.14.35 0t.35 0t.35 0t.35 0", "#3f8b8c", 0.08) +
    strokes("M0 0V-1M-.15 0Q-.2-.5-.55-.75M.15 0Q.2-.5.5-.65", "#3e6b3c", 0.08) +
    strokes("M0-.7v-.3", "#6b4222", 0.18),
  lily: `${inked("M0 0L.9-.3A.95.95 0 1 0 .9.3Z", "#7fb069", 0.08)}
    <circle cx="-.25" r=".3" fill="#f7eed8"/>`,
  wave: strokes("M-1 .2q.35 0 .55-.3t.55-.1t0 .36t-.22-.14M.2.26q.4.1.8-.1", "#e3f3ea", 0.1),
  rock: `${inked("M-.9.4L-.7-.3L-.1-.7L.6-.45L.95.35L.2.65Z", "#b9ab92", 0.09)}
    <path d="M-.66-.26L-.1-.63L.55-.42L0 0Z" fill="#e2d7bf"/>`,
  ripple: strokes("M-1 0q.25.3.5 0t.5 0t.5 0t.5 0", "#f2faf0", 0.14),
  pebble: `<ellipse rx="1" ry=".7" fill="#a98f5e" opacity=".55"/>`,
  scale: `${strokes("M0-.6L.6 0L0 .6L-.6 0Z", "#8d6a2f", 0.09)}<circle r=".14" fill="#8d6a2f"/>`,
  foot: `<g fill="#5b4428"><path d="M-.2-.5C.4-.7.4-.1.16.3C.3.9-.34.9-.26.4C-.1 0-.4-.2-.2-.5Z"/>
    <circle cx="-.16" cy="-.74" r=".12"/><circle cx=".1" cy="-.78" r=".08"/>
    <circle cx=".3" cy="-.66" r=".07"/></g>`,
  maize:
    strokes("M0 .7V-.6M0 .4Q-.4-.1-.7.1M0 .1Q.4-.4.7-.2", "#5f8a3f", 0.16) +
    strokes("M0-.4v-.35", "#d9a227", 0.28),
  sun: `${around(4, inked("M.2-.52L.6-.6L.52-.2Z", "#0d7f8a", 0.025))}
    ${around(4, inked("M-.24-.5L0-1L.24-.5Z", "#b4491c", 0.025))}
    <circle r=".58" fill="#f0c04f" stroke="${INK}" stroke-width=".025"/>
    ${around(16, `<circle cy=".48" r=".035" fill="${INK}"/>`)}
    <circle r=".37" fill="#f7eed8" stroke="${INK}" stroke-width=".025"/>
    ${inked("M0-.3L.17.22L0 .1L-.17.22Z", "#a12a1c", 0.02)}`,
  mosaic: `<circle r="1" fill="#0d7f8a"/><circle r=".93" fill="#f7eed8"/>
    ${around(12, strokes("M-.16-.66v-.16h.28v.16H0v-.07", "#b4491c", 0.045))}
    <circle r=".56" fill="#0d7f8a"/>
    ${around(8, `<path d="M0 0Q.24-.3 0-.5Q-.24-.3 0 0" fill="#f7eed8"/>`)}
    <circle r=".15" fill="#d9a227"/>`,
  fret: `<path d="M0 .42V.32h.14V.2h.14V.08h.6V.42H.5V.22h.2v.08h.08V.16H.42V.42Z" fill="#58b9b0"/>`,
};
