/** The view and the advice as the server sends them (see docs/speedorbit.md). Types only. */

/**
 * @typedef {import("../lobby/contract.js").Context} Context
 * @typedef {import("../lobby/contract.js").GameEvent} GameEvent
 * @typedef {import("../lobby/contract.js").Move} Move
 * @typedef {import("../lobby/contract.js").Shell} Shell
 * @typedef {{jam: number, of: number, repellable: number, reshuffle: boolean}} Risk
 * @typedef {{give: string[], vp_lost: number, vp_after: number}} Payment
 * @typedef {{card: string, vp: number, coins: number, payments: Payment[]}} Doable
 * @typedef {{move: Move, why: string, cards: string[]}} Marked
 * @typedef {Marked & {value: number}} Option
 * @typedef {{card: string, jams: boolean, amount: number}} Waiting
 */

/**
 * @typedef {object} Counsel
 * @property {string} phase
 * @property {Risk | null} risk
 * @property {number | null} gain
 * @property {number} vp_coins
 * @property {Option[]} options
 * @property {Move[][]} [plans] by option, the further moves that its value counts
 */

/**
 * @typedef {object} Explanation the master's facts about one move
 * @property {string} phase
 * @property {Risk | null} risk
 * @property {Marked[]} options
 * @property {{vp?: number, coins?: number, enables?: string, choice?: number}} facts
 */

/**
 * @typedef {object} Seat
 * @property {number} coins
 * @property {number} vp
 * @property {number} lasers
 * @property {string[]} crew
 * @property {string[]} missions
 * @property {number} fee
 * @property {number} levy
 * @property {number[]} amounts by place in the bay: a freighter's coins or a person's price
 * @property {number[]} affords places in the bay
 * @property {number[]} repels places in the bay
 * @property {string[]} ready open missions that this crew could do
 * @property {Record<string, string[]>} enables by role, the missions that hiring one makes possible
 * @property {number[]} lacks by open mission, how many persons are missing
 * @property {boolean} may_take whether its time to take from this bay runs or is to come
 * @property {number} income what its dockmasters will pay before it takes
 * @property {number[]} affords_with_income further places in the bay
 * @property {boolean} turn_left whether it can still do a mission
 */

/**
 * @typedef {object} View
 * @property {"docking" | "waiting" | "trading" | "follow" | "over" | "drawing"} phase
 * @property {number} active
 * @property {number | null} to_move
 * @property {number} start
 * @property {number} turns
 * @property {number} turn_limit
 * @property {number} goal
 * @property {boolean} need_mission
 * @property {string} scenario
 * @property {string[]} without
 * @property {boolean} last_round
 * @property {number} pile
 * @property {number} discard
 * @property {string[]} bay
 * @property {Waiting | null} waiting
 * @property {string[]} missions
 * @property {Risk} risk
 * @property {{repel: Risk, dock: Risk | null} | null} risk_after while a freighter waits
 * @property {number} takes
 * @property {string[]} can
 * @property {number[]} takeable
 * @property {Doable[]} doable
 * @property {Seat[]} seats
 * @property {Record<string, number>[]} [stats]
 * @property {number[][]} [curve]
 */

export {};
