/** Small pictures for a banner, as SVG paths in a square of 24. No font can be trusted to have them. */
export const SIGNS = {
  warning: "M9 2h6l-1 13h-4zM9.5 18h5v5h-5z",
  cross: "M5 1l7 7 7-7 4 4-7 7 7 7-4 4-7-7-7 7-4-4 7-7-7-7z",
  chevrons: "M1 3h6l7 9-7 9h-6l7-9zM11 3h6l7 9-7 9h-6l7-9z",
  hourglass: "M4 2h16v4l-6 6 6 6v4h-16v-4l6-6-6-6z",
  eye: "M0 12q12-16 24 0q-12 16-24 0zM8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
  wings: "M0 4q9 1 12 9q3-8 12-9q-2 11-12 17q-10-6-12-17z",
  crown: "M2 5l6 6 4-9 4 9 6-6-2 16h-16z",
  flame: "M12 0q2 7 7 11a8 8 0 1 1-14 1l3 2q-1-8 4-14z",
  spark: "M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z",
  flag: "M3 1h19l-5 7 5 7h-15v8h-4z",
};

export type Sign = keyof typeof SIGNS;
