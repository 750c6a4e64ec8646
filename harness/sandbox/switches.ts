/* See `switches` in run.ts. */

export const switchCount = 64;

/** In Python, JavaScript, C and C++. */
export const switchList = "towers_switches";

/** In Java. */
export const switchClass = "TowersSwitches";
