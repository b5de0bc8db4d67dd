// The court cards: a king, a queen and a page, standing like wooden kokeshi dolls. The origin is the middle
// of the face; the card leaves 27 units on each side, 46 above and 82 below.

import { disc, path, pip } from "./shapes.js";

const ROBE = "M-9 14C-22 17-25 26-25 40V77Q-25 80-22 80H22Q25 80 25 77V40C25 26 22 17 9 14Z";
const HEM = "M-25 71H25V77Q25 80 22 80H-22Q-25 80-25 77Z";

const face = () => [
  path("skin", "M-15-10H15V1C15 11 8 17 0 17S-15 11-15 1Z"),
  disc("blush", -9.5, 6, 2.8),
  disc("blush", 9.5, 6, 2.8),
];

const openEyes = () => [disc("ink", -6, 1, 1.8), disc("ink", 6, 1, 1.8)];

/** @param {string} suit */
const king = (suit) => [
  path("suit", ROBE),
  path("gold", "M-8 24H8V80H-8Z"),
  path("gold", HEM),
  path("ermine", "M-9 13C-22 16-25 25-25 36C-14 42 14 42 25 36C25 25 22 16 9 13Z"),
  path("line", "M-19 28v3M-13 32v3M13 32v3M19 28v3"),
  path("silver", "M-16-13C-22-4-23 8-19 15H19C23 8 22-4 16-13Z"),
  ...face(),
  path("silver", "M-15 4C-17 20-8 28 0 34C8 28 17 20 15 4C12 10 6 10 0 9C-6 10-12 10-15 4Z"),
  path("ermine", "M0 7C-4 4-8 10-12 10C-9 15-2 14 0 10.5C2 14 9 15 12 10C8 10 4 4 0 7Z"),
  ...openEyes(),
  path("line", "M-9-4Q-6-6-3.5-4.5M9-4Q6-6 3.5-4.5M-2.5 16Q0 18 2.5 16"),
  path("suit", "M-15-16C-18-37 18-37 15-16Z"),
  path("gold", "M-17-9L-21-31L-10-21L0-35L10-21L21-31L17-9Q0-13-17-9Z"),
  disc("gold", -21, -32, 2.6),
  disc("gold", 0, -37, 3),
  disc("gold", 21, -32, 2.6),
  disc("suit", 0, -19, 3),
  disc("paper", -11, -15, 1.6),
  disc("paper", 11, -15, 1.6),
  disc("medal", 0, 55, 12),
  pip(suit, 0, 55, 15),
];

/** @param {string} suit */
const queen = (suit) => [
  path("hair", "M0-21C-17-21-22-9-21 4C-21 12-26 18-24 27H24C26 18 21 12 21 4C22-9 17-21 0-21Z"),
  path("suit", ROBE),
  path("ermine", "M0 36L-14 80H14Z"),
  path("gold", HEM),
  path("gold", "M-9 14L-17 17.5Q-13 33 0 41Q13 33 17 17.5L9 14Z"),
  path("skin", "M-6 12L-11 17Q-8 28 0 33Q8 28 11 17L6 12Z"),
  ...[-7, 7].map((x) => disc("paper", x, 20.5, 1.7)),
  ...[-3.7, 3.7].map((x) => disc("paper", x, 23, 1.7)),
  disc("suit", 0, 25, 2.2),
  ...face(),
  path("hair", "M0-12C-3-5-10-2-17 0V-14H17V0C10-2 3-5 0-12Z"),
  path("line", "M-9 1.5Q-6 4.5-3 1.5M9 1.5Q6 4.5 3 1.5"),
  path("lips", "M-3.2 9.5Q0 8.3 3.2 9.5Q0 14-3.2 9.5Z"),
  disc("gold", -16, 9, 2.2),
  disc("gold", 16, 9, 2.2),
  path("gold", "M-13-15L-17-28Q-10-22-7-23Q-3-25 0-34Q3-25 7-23Q10-22 17-28L13-15Q0-20-13-15Z"),
  disc("medal", -17, -29.5, 2.2),
  disc("medal", 0, -35.5, 2.6),
  disc("medal", 17, -29.5, 2.2),
  disc("suit", 0, -22.5, 2.2),
  disc("medal", 0, 55, 12),
  pip(suit, 0, 55, 15),
];

/** @param {string} suit */
const jack = (suit) => [
  path("suit", ROBE),
  path("gold", "M-22 23L25 62V71L-25 31Z"),
  path("gold", HEM),
  path("copper", "M-16-13C-21-5-21 6-18 12H18C21 6 21-5 16-13Z"),
  path("ermine", "M-10 13L-17 19L-9 28L0 19L9 28L17 19L10 13Z"),
  ...face(),
  path("copper", "M-17-13H17V0C13-2 10-5 9-8C3-3-8-2-17-3Z"),
  ...openEyes(),
  path("line", "M-4 9Q0 13 4 9"),
  path("gold", "M6-18C3-31 11-40 24-41C24-30 18-21 6-18Z"),
  path("suit", "M-18-10C-30-17-17-29-1-28C12-28 24-21 18-12Z"),
  path("gold", "M-18-8V-13Q0-19 18-15V-10Q0-14-18-8Z"),
  path("quill", "M9-17Q12-28 19-35"),
  disc("medal", 9, -15, 3),
  disc("medal", 0, 55, 12),
  pip(suit, 0, 55, 15),
];

/** @type {Record<string, (suit: string) => SVGElement[]>} */
export const COURTS = { J: jack, Q: queen, K: king };
