// The shapes of server/messages/outbound.py and notices.py, where each field is explained.

/** @import { Texts } from "../shell/words.js" */
/** @import { Choices, Play, Result, Rules, Scene } from "../table/scene.js" */
/** @import { Cause } from "../table/table.js" */

/**
 * @typedef {{kind: "human" | "computer" | "empty", name: string, level: string | null, side: number,
 *   connected: boolean, host: boolean}} SeatState
 * @typedef {{kind: "take_back" | "next_round" | "rematch", by: number, waiting_for: number[]}} Proposal
 * @typedef {{type: "state", table: string, kind: "solo" | "friends" | "local", revision: number, cause: Cause,
 *   phase: "lobby" | "playing" | "round_over" | "match_over", rules: Rules, seats: SeatState[],
 *   you: number | null, can: string[], hints: boolean, match: string | null, round: number, assisted: boolean,
 *   practice: boolean, scene: Scene | null, result: Result | null, cover: number | null,
 *   proposal: Proposal | null}} State
 * @typedef {{play: Play, points: number, win_chance: number, loss: number}} Candidate
 * @typedef {{type: "hint", id: number, play: Play, reasons: Texts[], tip: Texts | null,
 *   candidates: Candidate[]}} Hint
 * @typedef {{type: "selection", id: number, choices: Choices}} SelectionReply
 * @typedef {{type: "refused", code: string, text: Texts, id: number | null}} Refused
 * @typedef {{type: "warming", progress: number}} Warming
 * @typedef {State | Hint | SelectionReply | Refused | Warming | {type: "pong"}} Incoming
 * @typedef {{type: string, revision?: number, id?: number} & Record<string, unknown>} Outgoing
 */

export {};
