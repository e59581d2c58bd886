/**
 * What the table shell and a game's table offer each other.
 *
 * The shell owns the top bar (seats, clocks, tools), the log and chat, notices, dialogs and the
 * end board. A game owns the stage: its board, its task line and its buttons. The game's
 * `table.js` exports `mount(stage, shell)`, which returns a `GameTable`.
 */

/**
 * @typedef {{type: string} & Record<string, any>} GameEvent
 * @typedef {Record<string, any>} Move
 * @typedef {{move: Move, reason: string, detail: any, label?: string}} Advice With a `label`, the
 *   table calls the move that, and not advice: a review also shows bad moves.
 */

/**
 * One row of a table's log.
 * @typedef {object} Row
 * @property {number} seq
 * @property {number | null} seat
 * @property {string} cause person, computer, timeout, order, start, join, leave, resign, flag,
 *   abort or close
 * @property {Move | null} move
 * @property {GameEvent[]} events of the move and the draws after it
 */

/**
 * How the viewer stands to the view.
 * @typedef {object} Context
 * @property {number | null} you the viewer's seat; null for a spectator
 * @property {boolean} [shared] Several people take turns at this device. `you` is then the one to
 *   move, and null while a computer is. Name that person wherever "you" could mean another.
 * @property {number | null} toMove
 * @property {boolean} [drawDue] Only on a board: chance is to move, so `toMove` is null though
 *   the game goes on. The next row may then hold draws and no move.
 * @property {boolean} canAct your turn, all shown, online, and no move of yours under way
 * @property {boolean} canAdvise whether this table offers advice
 * @property {string[]} names by seat
 * @property {string} mode computer, people, daily, local, duplicate, or board where no table stands
 *   behind it
 * @property {import("./messages.js").Kind | null} kind how this sort of table behaves
 * @property {boolean} replay true on the replay page, where `canAct` is always false
 */

/**
 * A voice of a sound: a tone, or filtered noise. Times are in seconds.
 * @typedef {object} Voice
 * @property {number} freq in hertz; for noise, the centre of its band
 * @property {number} length
 * @property {number} [at] delay before it starts
 * @property {number} [to] the frequency that it glides to
 * @property {OscillatorType | "noise"} [wave] default "sine"
 * @property {number} [gain] 0 to 1
 */

/**
 * What the log adds to an event's line.
 * @typedef {object} Illustration
 * @property {boolean} [startsTurn] the line begins a group, which it heads if it has no picture
 * @property {number} [number] of that turn, if the words do not give it
 * @property {() => Node} [picture] a square beside the words; drawn once the line is in view
 * @property {() => void} [show] Shows the event's place on the stage. The line becomes a button.
 */

/**
 * @typedef {object} Shell
 * @property {(move: Move) => void} send Sends once: the shell renders again with `canAct` false
 *   at once, and with it true if the move is refused.
 * @property {() => Promise<Advice | null>} advice null if it failed or the table has moved on
 * @property {(ms: number) => number} scaled a duration at the tempo, with turbo; may be 0
 * @property {(ms: number) => Promise<void>} wait waits `scaled(ms)`
 * @property {() => boolean} reducedMotion if true, fade or cut instead of flying
 * @property {(event: GameEvent) => void} log Logs and announces the event now, as it is shown.
 *   The shell logs those of the row that were not logged when `animate` ends.
 * @property {(text: string) => void} announce tells a screen reader
 * @property {(voices: Voice[]) => void} sound respects mute
 * @property {{show(content: Node, near: DOMRect): void, hide(): void}} info the info window
 * @property {(title: string, content: Node) => {close(): void}} dialog a modal dialog
 * @property {(tool: {id: string, label: string, icon: Node, onPress(): void,
 *   pressed?: boolean}) => HTMLButtonElement} addTool a button in the top bar
 * @property {(seat: number) => HTMLElement | null} seatElement that seat's chip in the top bar
 * @property {(seat: number) => SVGElement} seatMark that seat's shape, in its colour
 * @property {HTMLElement} ticker the latest log lines; place it above the task line. The shell
 *   shows it in portrait only.
 * @property {{get(name: string, fallback: boolean): boolean,
 *   set(name: string, value: boolean): void}} prefs remembered in this browser
 */

/**
 * @template View
 * @typedef {object} GameTable
 * @property {(view: View, context: Context) => void} render Shows a view at once. It is called
 *   often with the same view, and must then keep focus and what the player is trying out.
 * @property {(row: Row, view: View, context: Context) => Promise<void>} animate Shows the row's
 *   events, leading from the last rendered view to `view`, in the time that the game's
 *   `showing_ms` gives. `render` follows.
 * @property {(event: GameEvent, context: Context) => {text: string, seat?: number} | null} describe
 *   the event's line in the log, as plain text
 * @property {(event: GameEvent) => Illustration | undefined} [illustrate] asked of each event that
 *   has a line
 * @property {(move: Move) => string} describeTimeout what the computer did for you, as a sentence
 * @property {(view: View, seat: number) => Node} seatStats the figures in a seat's chip
 * @property {(seat: number) => void} [onSeat] a seat's chip was pressed
 * @property {(view: View, seat: number, context: Context) => Node} endDetails what opens under a
 *   seat on the end board. Like `endFooter`, it is asked only of a game that was played out.
 * @property {(view: View, context: Context) => Node} [endFooter] shown under all seats
 * @property {() => void} [showAll] The end board has opened, and the stage has shrunk to stand beside
 *   it: bring the whole table into view. Meanwhile `#arena` has `data-ending="beside"`.
 * @property {(view: View, seat: number, context: Context) => Node} [endScene] stands beside the end
 *   board in place of the stage, for a table that is no sight when it is small. `seat` has won.
 * @property {(view: View) => string} [endPicture] The finished table as an SVG document with a width
 *   and a height, for the picture to save. Without it, the game's `picture` in Python is used.
 * @property {(advice: Advice) => string} showAdvice Marks the move on the rendered view, also in
 *   a replay, and returns its reason in the reader's language.
 * @property {() => void} [reset] Forgets advice and what the player is trying out. `render`
 *   follows, with the same view or with any other of a game with these options.
 * @property {(amount: number) => string} [describeLoss] a review's loss with its unit
 * @property {string} [choosable] A selector for the cells and cards that can be chosen. The info
 *   window and the tour leave them in view. The stage may shrink for that, and for a notice.
 * @property {(view: View) => number} [turnOf] The number of the turn under way, from 1, or of the
 *   last one once the game is over. Only for a game whose turns take several moves.
 * @property {() => {target: string, text: string}[]} tour the guided tour: selectors and words
 */

/**
 * What a game's optional `analysis.js` exports, each optional too. Only the analysis board loads it.
 * @typedef {object} AnalysisWords
 * @property {(item: string) => {name: string, picture?: Node}} drawable what chance may draw. Its
 *   picture gets a column of 76 px.
 * @property {(row: Row, draws: string[]) => (Node | string)[]} describeStep A move and the draws
 *   after it, in one short row of the tree, without the seat. The start has no move.
 * @property {(advice: Advice, names: string[]) => string} describeAdvice the move and its reason,
 *   without marking it on the table
 */

/** Every module of the shell that a game may import, with the names that it may take from it. */
export const SHELL_MODULES = {
  "contract.js": [],
  "dom.js": ["html", "svg"],
  "frame/controls.js": ["update"],
  "i18n.js": ["format", "gettext", "ngettext", "pgettext"],
  "icons.js": ["icon"],
  "inspect.js": ["inspect"],
  "shapes.js": ["SEAT_PATHS", "seatColour", "seatMark"],
};
