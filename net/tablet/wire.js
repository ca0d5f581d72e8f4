/**
 * The messages of `ecs/match/screens/messages.py`. A field at its default is left out of them.
 * The fields of each kind of node are declared beside its widget.
 *
 * @typedef {readonly [row: number, column: number]} Cell
 * @typedef {readonly [x: number, y: number]} Point
 * @typedef {{top: number, left: number, rows: number, columns: number}} Area
 * @typedef {"game" | "host"} LayerName
 * @typedef {"plain" | "muted" | "accent" | "good" | "danger" | "energy" | "metal" | "plasma"
 *   | "orange" | "yellow" | "green" | "blue" | "violet" | "pink"} Tone
 * @typedef {"none" | "small" | "medium" | "large"} Space
 * @typedef {"small" | "medium" | "large" | "huge"} Size
 * @typedef {"start" | "center" | "end"} Align
 *
 * @typedef {{action?: true, why_not?: string, draggable?: boolean}} Tappable
 * @typedef {{node: {type: string, grow?: boolean, palette?: string}, children?: string[]}} Placed
 * @typedef {{node?: Placed["node"], children?: [start: number, end: number, keys: string[]][],
 *   cells?: Retouch[], fog?: Retouch[]}} Amendment
 * @typedef {[start: number, end: number, text: string]} Retouch
 *
 * @typedef {{type: "Glide", piece: string, path: Cell[]}} Glide
 * @typedef {{type: "Strike", source: Cell, target: Cell}} Strike
 * @typedef {{type: "Burst", cell: Cell, text?: string, tone?: Tone}} Burst
 * @typedef {{type: "Fly", icon: string, to: string, cell?: Cell | null, tone?: Tone}} Fly
 * @typedef {{type: "Toast", text: string, tone?: Tone, seat?: number | null}} Toast
 * @typedef {"right" | "wrong" | "buzz" | "start" | "win" | "lose" | "card" | "fanfare"} Sound
 * @typedef {{type: "Chime", sound: Sound}} Chime
 * @typedef {{type: "Confetti", seat?: number | null}} Confetti
 * @typedef {Glide | Strike | Burst | Fly | Toast | Chime | Confetti} Cue
 *
 * @typedef {{type: "Update", layer: LayerName, revision: number, whole?: boolean,
 *   nodes?: Record<string, Placed>, dropped?: string[], cues?: Cue[],
 *   amended?: Record<string, Amendment>}} Update
 * @typedef {{type: "Reply", tap: number, refusal?: string}} Reply
 * @typedef {{type: "Time", now: number, running: boolean}} Time
 * @typedef {{type: "Welcome", token: string, last_tap: number, refusals: Record<number, string>,
 *   is_remembered: boolean}} Welcome
 * @typedef {{type: "Denied", reason: string, is_passing: boolean}} Denied
 * @typedef {{type: "Ping"}} Ping
 * @typedef {Update | Reply | Time | Welcome | Denied | Ping} FromHost
 *
 * @typedef {{cells?: Cell[], texts?: string[]}} Input
 * @typedef {{layer: LayerName, revision: number, path: string} & Input} Touch
 * @typedef {{type: "Tap", id: number} & Touch} Tap
 * @typedef {{type: "Hello", tab: string, code: string, token: string}} Hello
 * @typedef {Hello | Tap | Ping} ToHost
 */

export {};
