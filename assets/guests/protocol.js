// The shape of what the host sends. docs/reference/guests.md says what it means.

/**
 * @typedef {object} State
 * @property {number} version
 * @property {string} scene
 * @property {string} language
 * @property {boolean} rtl
 * @property {Record<string, string>} words
 * @property {?{name: string, seat: number, may: Action[], standing: ?Standing, answer?: ?OwnAnswer}} you
 * @property {?{name: string, started: boolean, questions: number, teams_right: ?boolean[]}} class
 * @property {"lobby"|"waiting"|"paused"|"ready"|"moving"|"choosing"|"asking"|"over"} phase
 * @property {number} ticket
 * @property {?number} turn
 * @property {?number[]} dice
 * @property {?string} headline
 * @property {?string} detail
 * @property {?string} label
 * @property {Seat[]} seats
 * @property {?Move} move
 * @property {?Choice[]} picks
 * @property {?Question} question
 * @property {?{daylight: number, last_round: boolean}} sunset
 * @property {?Place[]} podium
 * @property {?{daylight: number, last_round: boolean}} sunset
 */

/** @typedef {"joining"|"in"|"asking"|"out"} Standing */
/** @typedef {{chosen: ?number, typed: ?string, right: ?boolean}} OwnAnswer */
/** @typedef {"roll"|"pick"|"answer"|"reveal"|"repeat"|"go_on"} Action */
/** @typedef {(action: Action, choice?: number, text?: string) => void} Act */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} named By the host.
 * @property {string} color
 * @property {number} character
 * @property {string} picture
 * @property {?string[]} choices
 * @property {number} mood
 * @property {number} square
 * @property {?string} status
 * @property {number} nudges
 * @property {?Pose} pose
 * @property {boolean} left
 * @property {boolean} left
 * @property {boolean} computer
 * @property {boolean} open
 * @property {{name: string, connected: boolean}[]} guests
 */

/**
 * @typedef {object} Move
 * @property {number} id
 * @property {number} player
 * @property {number[]} dice
 * @property {number} elapsed
 * @property {number} until
 * @property {number} speed
 * @property {Beat[]} beats
 */

/**
 * @typedef {object} Beat
 * @property {string} kind
 * @property {number} player
 * @property {number} start
 * @property {number} seconds
 * @property {number} nudge
 * @property {Pose[][]} poses
 * @property {number[]} moods
 * @property {?string} headline
 * @property {?string} detail
 */

/**
 * @typedef {object} Choice
 * @property {number} face
 * @property {number} steps
 * @property {number} nudge
 * @property {boolean} easiest
 * @property {?number} landed
 * @property {number} to
 * @property {string} says
 */

/**
 * @typedef {object} Question
 * @property {"choosing"|"typing"|"thinking"|"judging"|"settled"} stage
 * @property {string} text
 * @property {?string} picture
 * @property {?number} pictures
 * @property {?string[]} choices
 * @property {?string} remark
 * @property {?number} seconds
 * @property {?number} seconds_left
 * @property {?string} answer
 * @property {?number} chosen
 * @property {?boolean} right
 * @property {?number[]} right_choices
 * @property {number} [ruled_out] A wrong first try, by a player who has a second.
 * @property {?(?string)[]} choice_pictures
 * @property {?string} answer_picture
 * @property {boolean} spelling
 * @property {?string} typed
 * @property {?string} explanation
 */

/** @typedef {{seat: number, step: number, place: string, finished: boolean, award: ?string, reason: ?string}} Place */

/**
 * @typedef {object} Scene
 * @property {string} id
 * @property {string} backdrop
 * @property {boolean} calm
 * @property {Record<string, string>} palette
 * @property {string[]} characters
 * @property {number} moods
 * @property {number} dice_count
 * @property {string[]} faces
 * @property {?Board} board
 */

/** @typedef {number[]} Pose x, y, height, lift, lean and squash. */

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} picture
 * @property {number} width
 * @property {number} height
 * @property {number} cell
 * @property {number[]} start
 * @property {number[][]} squares
 */

/** @param {Seat} seat */
export const isFree = (seat) => seat.open && seat.guests.length === 0;

/** The cells of a character's picture. */
export const MOOD = { waiting: 0, turn: 2, glad: 3, alarmed: 4, asleep: 6, winning: 7 };
