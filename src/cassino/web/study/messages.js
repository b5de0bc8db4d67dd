// The shapes of server/messages/study.py, where each field is explained.

/** @import { Texts } from "../shell/words.js" */
/** @import { LogEntry, Play, Result, Rules, Scene } from "../table/scene.js" */

/**
 * @typedef {{kind: "human" | "computer", name: string, level: string | null, side: number}} PastSeat
 * @typedef {{id: string, kind: "solo" | "friends" | "local" | "imported", rules: Rules, seats: PastSeat[],
 *   you: number | null, rounds: number, totals: number[], over: boolean, winner: number | null,
 *   assisted: boolean, practice: boolean, started: number}} PastMatch
 * @typedef {{won: number, lost: number, drawn: number}} Results
 * @typedef {{level: string, unaided: Results, assisted: Results}} Standing
 * @typedef {{standings: Standing[], matches: PastMatch[]}} History
 * @typedef {{match: string, left_out: Texts | null}} Imported
 * @typedef {{moments: {scene: Scene, hands: string[][]}[], log: LogEntry[], result: Result}} Replay
 * @typedef {{step: number, seat: number, before: Scene, played: Play, better: Play, loss: number,
 *   reasons: Texts[]}} Mistake
 * @typedef {{lead: number, luck: number, play: number, verdict: Texts}} Balance
 * @typedef {{type: "round", round: number, chances: number[][], mistakes: Mistake[],
 *   sides: Balance[]}} ReviewedRound
 * @typedef {ReviewedRound | {type: "progress", round: number, fraction: number}
 *   | {type: "match", sides: Balance[]} | {type: "refused", text: Texts}} ReviewNews
 * @typedef {{id: string, grade: number, known_hand: string[]}} PuzzleEntry
 */

export {};
