/** What the server tells the shell: docs/socket.md, and the page's own data. Types only. */

/**
 * @typedef {object} Seat
 * @property {number | null} user
 * @property {string} name
 * @property {string | null} computer its level
 * @property {boolean} left
 * @property {"resigned" | "out_of_time" | null} lost_by
 * @property {boolean} away
 * @property {boolean} idle
 * @property {boolean} ready
 * @property {boolean} wants_pause
 * @property {number | null} pause_refused_by
 * @property {boolean} stand_in
 * @property {number | null} stand_in_from
 * @property {number[]} stand_in_votes
 * @property {{seq: number, move: import("./contract.js").Move, last_chance?: boolean} | null} notice
 */

/**
 * @typedef {{name: string, starts: number, ends: number, grace_ends: number}} Clock
 * @typedef {{ranks: number[], points: number[], scores: number[], bonus: number[],
 *   daily: number[]}} Result
 * @typedef {{id: number, user: number, name: string, text: string, at: number}} ChatLine
 */

/**
 * How this sort of table differs from others. `lobby/tables/kinds.py` explains each field.
 * @typedef {object} Kind
 * @property {string} name
 * @property {boolean} with_people
 * @property {boolean} is_daily
 * @property {boolean} is_challenge
 * @property {boolean} is_duplicate
 * @property {boolean} in_tournament
 * @property {boolean} at_one_device
 * @property {boolean} is_practice
 * @property {boolean} is_search
 * @property {boolean} gives_points
 * @property {boolean} is_rated
 * @property {boolean} has_advice
 * @property {boolean} has_rematch
 * @property {"lot" | "given"} seating
 * @property {"at_once" | "host" | "full" | "all_ready" | "complete"} starts
 * @property {"anyone" | "after_close"} watchers
 * @property {"wait" | "abort"} no_show
 */

/**
 * A table's rematch, until it is over. People are named by their ids.
 * @typedef {object} NextTable
 * @property {string} id
 * @property {"waiting" | "running"} status
 * @property {number} host
 * @property {number[]} seated
 * @property {number[]} kept
 * @property {number} free
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {"computer" | "people" | "daily" | "local" | "duplicate"} mode
 * @property {Kind} kind
 * @property {"none" | "move" | "bank" | "days"} time_control
 * @property {"waiting" | "running" | "finished" | "aborted"} status
 * @property {"admin" | "gave_up" | "idle" | "deserted" | "no_show" | "last_person" | "organiser" | "resigned" | "out_of_time" | null} end_reason
 * @property {number} seq
 * @property {number} rev
 * @property {number | null} to_move
 * @property {any} view
 * @property {number} size
 * @property {string} level of its computers
 * @property {Record<string, number>} clocks
 * @property {"normal" | "fast"} tempo
 * @property {number} stake
 * @property {number | null} host
 * @property {Seat[]} seats
 * @property {Clock | null} clock
 * @property {number | null} days
 * @property {number | null} deadline
 * @property {{minutes: number, increment: number} | null} bank
 * @property {(number | null)[] | null} banks milliseconds left when the table was sent
 * @property {boolean} may_resign
 * @property {number | null} forfeits_at when those who are missing at a tournament's table forfeit
 * @property {{at: number, why: "paused" | "deserted"} | null} stopped
 * @property {number} pot
 * @property {boolean} settled
 * @property {{points: number, taler: number}} leave_cost
 * @property {boolean} rated
 * @property {boolean} won_by_staying
 * @property {number | null} claim
 * @property {Result | null} result
 * @property {boolean} played_out
 * @property {number[] | null} payouts
 * @property {boolean} practice
 * @property {number | null} sealed_until
 * @property {string | null} rematch
 * @property {NextTable | null} next_table
 * @property {string} deal_hash
 */

/**
 * What both the table page and the replay page carry in `#page-data`.
 * @typedef {object} Page
 * @property {string} id the table's
 * @property {string} game its slug
 * @property {number} user the viewer's id; on a board, null for an anonymous reader
 * @property {number} showingFactor
 * @property {boolean} firstGame whether the viewer has never finished this game
 * @property {"on" | "off" | null} push whether the site can push; null where that is not offered
 * @property {boolean} mayStake false for guests and bots
 * @property {number[]} friends the ids of the viewer's
 * @property {string[]} panels addresses of the end board's fragments
 * @property {Record<string, string>} urls
 * @property {Record<string, string>} computerLabels by level
 * @property {Record<string, string>} faces the addresses of portraits, by a computer's name
 * @property {number} minPlayers
 * @property {boolean} hasOrders whether the table takes standing orders
 * @property {boolean} [hasMaster] whose review covers every seat, and is open to spectators
 * @property {boolean} hasReview
 * @property {{levels: {name: string, label: string, sentence: string}[], level: string,
 *   size: number}} playOn only on pages that offer to play on
 * @property {Tournament} [tournament]
 */

/**
 * @typedef {object} Tournament the one that a table belongs to
 * @property {string} id
 * @property {string} name
 * @property {string} url
 * @property {string} round its name
 * @property {{user: number | null, name: string}[]} players as they were paired
 */

export {};
