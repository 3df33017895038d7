/* The cabinet's own engine, compiled to WebAssembly from engine/playback.h. */

/**
 * @typedef {[x: number, y: number, block: number]} Cell y is up from the floor
 * @typedef {{hold: Cell[] | null, next: Cell[][]}} Hand
 * @typedef {{age: number, lines: number, spin: number, perfect: number}} Clear
 * @typedef {{score: number, time: number, lines: number, pieces: number, level: number,
 *     wins: number, sent: number, quads: number, combo: number, grade: string}} Figures
 * @typedef {object} Well
 * @property {number} width
 * @property {number} height
 * @property {number} danger from 0 to 100
 * @property {number} garbage the rows that wait
 * @property {number} lost 1 or 0
 * @property {Cell[]} cells from back to front
 * @property {number[]} clearing the full rows
 * @property {number} cleared how far they have gone, from 0 to 100
 * @property {(keyof Figures)[]} readouts the figures that this mode shows
 * @property {Figures} figures
 * @property {Clear} [clear] the latest
 * @property {Hand[]} hands
 * @typedef {object} Scene
 * @property {"playing" | "round" | "stage" | "finished" | "lost"} phase
 * @property {number} round
 * @property {string} stage its title, or ""
 * @property {number} unlit the block of an empty cell on a liquid crystal display, or else 0
 * @property {Well[]} wells
 */

export const BLOCK_SIDE_MAX = 256;

export class Engine {
	/** @param {BufferSource} code engine.wasm */
	static async create(code) {
		const module = await WebAssembly.compile(code);
		// The C library brings a few system calls with it, which the engine never makes.
		const calls = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) =>
			[name, () => { throw new Error(`the engine called ${name}`); }]));

		return new Engine(await WebAssembly.instantiate(module, { wasi_snapshot_preview1: calls }));
	}

	/** @param {WebAssembly.Instance} instance */
	constructor(instance) {
		this.calls = /** @type {Record<string, (...numbers: number[]) => number>} */ (
			instance.exports);
		this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
		this.calls._initialize();
	}

	/** @param {number} address */
	text(address) {
		const bytes = new Uint8Array(this.memory.buffer, address);

		return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
	}

	/**
	 * Returns "ok", or else a word for the fault, such as "cut" or "newer-rules".
	 * @param {Uint8Array} replay
	 */
	open(replay) {
		const address = this.calls.playback_buffer(replay.length);

		if (!address)
			return "not-a-replay";
		new Uint8Array(this.memory.buffer).set(replay, address);
		return this.text(this.calls.playback_open(replay.length));
	}

	/** In ticks. */
	get length() {
		return this.calls.playback_length();
	}

	get hash() {
		return this.text(this.calls.playback_hash());
	}

	/** @param {number} tick @returns {Scene} */
	sceneAt(tick) {
		this.calls.playback_seek(tick);
		return JSON.parse(this.text(this.calls.playback_scene()));
	}

	/** @param {number} block @param {number} side in pixels, up to BLOCK_SIDE_MAX */
	blockPixels(block, side) {
		const address = this.calls.playback_block(block, side);

		return new Uint8ClampedArray(this.memory.buffer, address, 4 * side * side).slice();
	}
}
