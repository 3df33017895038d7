/* Paints a scene on a canvas. Lengths are in cells, and the blocks are the cabinet's own. */
import { BLOCK_SIDE_MAX } from "./engine.js";
import { say, translate } from "./words.js";

/** @typedef {import("./engine.js").Cell} Cell */
/** @typedef {import("./engine.js").Scene} Scene */
/** @typedef {import("./engine.js").Well} Well */

const MARGIN = 0.5; // Round a well, for its frame and glow.
const HEADROOM = 1; // Rows above it that are drawn, since pieces enter there.
const WING = 3.4; // The column of held and coming pieces.
const PREVIEW_HEIGHT = 2.1, PREVIEW_CELL = 0.62, LABEL_HEIGHT = 1;
const CALL_TICKS = 70;
const ACCENTS = ["#1fdcff", "#ff8a1e"];

/** @param {import("./engine.js").Hand} hand */
function hasWing(hand) {
	return hand.hold !== null || hand.next.length > 0;
}

/** @param {Well} well */
function widthOf(well) {
	return well.width + 2 * MARGIN + WING * well.hands.filter(hasWing).length;
}

/** @param {Well} well */
function heightOf(well) {
	return Math.max(well.height, 3 * LABEL_HEIGHT + (well.hands[0].next.length + 1) * PREVIEW_HEIGHT);
}

/** @param {Scene} scene @param {Well} well */
function callOf(scene, well) {
	const { clear } = well;

	if (scene.phase === "round")
		return say("ROUND %d", scene.round);
	if (scene.phase === "stage")
		return translate(scene.stage);
	if (well.lost)
		return scene.wells.length > 1 ? say("K.O.!") : say("GAME OVER");
	if (scene.phase !== "playing")
		return scene.phase === "finished" ? say("FINISH!") : "";
	if (!clear || clear.age > CALL_TICKS)
		return "";
	if (clear.perfect)
		return say("ALL CLEAR!");
	if (clear.spin)
		return say("SPIN!");
	return clear.lines > 4 ? say("PENTA!") : clear.lines === 4 ? say("QUAD!") : "";
}

export class WellPainter {
	/** @param {HTMLCanvasElement} canvas @param {import("./engine.js").Engine} engine */
	constructor(canvas, engine) {
		this.canvas = canvas;
		this.engine = engine;
		this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
		this.cell = 1; // In pixels: a whole number, so that every edge is sharp.
		/** @type {Map<string, HTMLCanvasElement>} */
		this.sprites = new Map();
	}

	/** @param {number} block @param {number} side */
	sprite(block, side) {
		const name = `${block} ${side}`;
		let sprite = this.sprites.get(name);

		if (!sprite) {
			sprite = document.createElement("canvas");
			sprite.width = sprite.height = side;
			/** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d")).putImageData(
				new ImageData(this.engine.blockPixels(block, side), side), 0, 0);
			this.sprites.set(name, sprite);
		}
		return sprite;
	}

	/**
	 * @param {Cell[]} cells @param {number} left @param {number} floor the foot of row 0
	 * @param {number} [size] of each
	 */
	blocks(cells, left, floor, size = 1) {
		const side = Math.max(Math.floor(size * this.cell), 1);
		const x = Math.round(left * this.cell), y = Math.round(floor * this.cell);

		for (const [column, row, block] of cells)
			this.pen.drawImage(this.sprite(block, side), x + column * side, y - (row + 1) * side);
	}

	/** @param {string} colour @param {number[]} box x, y, width and height */
	rectangle(colour, ...box) {
		const [x, y, width, height] = box.map(length => Math.round(length * this.cell));

		this.pen.fillStyle = colour;
		this.pen.fillRect(x, y, Math.max(width, 1), Math.max(height, 1));
	}

	/** @param {string} colour @param {string} inside @param {number} line @param {number[]} box */
	frame(colour, inside, line, ...box) {
		const [x, y, width, height] = box.map(length => Math.round(length * this.cell));
		const { pen } = this;

		pen.save();
		pen.lineJoin = "round";
		pen.lineWidth = 2 * line * this.cell;
		pen.strokeStyle = pen.shadowColor = colour;
		pen.shadowBlur = 2 * line * this.cell;
		pen.strokeRect(x, y, width, height);
		pen.restore();
		this.rectangle(inside, ...box);
	}

	/** @param {Cell[]} cells @param {number} x @param {number} y the middle of its place */
	preview(cells, x, y) {
		if (cells.length === 0)
			return;

		const columns = cells.map(cell => cell[0]), rows = cells.map(cell => cell[1]);
		const left = Math.min(...columns), width = Math.max(...columns) + 1 - left;
		const foot = Math.min(...rows), height = Math.max(...rows) + 1 - foot;
		const size = Math.min(PREVIEW_CELL, (WING - 0.8) / width, (PREVIEW_HEIGHT - 0.3) / height);

		this.blocks(cells, x - (left + width / 2) * size, y + (foot + height / 2) * size, size);
	}

	/**
	 * Returns the top of the next panel.
	 * @param {string} label @param {Cell[][]} pieces @param {number} x @param {number} y
	 * @param {string} accent @param {boolean} lcd
	 */
	panel(label, pieces, x, y, accent, lcd) {
		const width = WING - 0.4, height = LABEL_HEIGHT + PREVIEW_HEIGHT * pieces.length;

		this.frame(accent, lcd ? "#b9c2b1" : "#0d1238", 0.06, x, y, width, height);
		this.pen.font = `${0.62 * this.cell}px Play, sans-serif`;
		this.pen.fillStyle = lcd ? "#171b16" : accent;
		this.pen.fillText(label, (x + width / 2) * this.cell, (y + 0.6) * this.cell,
			(width - 0.2) * this.cell);
		pieces.forEach((cells, i) =>
			this.preview(cells, x + width / 2, y + LABEL_HEIGHT + PREVIEW_HEIGHT * (i + 0.45)));
		return y + height + 0.5;
	}

	/**
	 * @param {import("./engine.js").Hand} hand @param {number} x @param {string} accent
	 * @param {boolean} lcd
	 */
	wing(hand, x, accent, lcd) {
		const below = hand.next.length > 0 ? this.panel(say("NEXT"), hand.next, x, 0, accent, lcd) : 0;

		if (hand.hold)
			this.panel(say("HOLD"), [hand.hold], x, below, accent, lcd);
	}

	/** @param {Well} well @param {number} left @param {number} unlit */
	grid(well, left, unlit) {
		for (let x = 0; x < well.width; x++) {
			if (unlit)
				this.blocks(Array.from({ length: well.height }, (_, y) => [x, y, unlit]),
					left, well.height);
			else if (x > 0)
				this.rectangle("#141b3d", left + x, 0, 0, well.height);
		}
		for (let y = 1; y < well.height && !unlit; y++)
			this.rectangle("#141b3d", left, y, well.width, 0);
	}

	/** @param {string} text @param {number} x @param {number} y @param {number} width */
	call(text, x, y, width) {
		const { pen, cell } = this;
		const shine = pen.createLinearGradient(0, (y - 0.7) * cell, 0, (y + 0.6) * cell);

		shine.addColorStop(0, "#fff");
		shine.addColorStop(1, "#ffb81e");
		pen.font = `italic ${1.6 * cell}px Play, sans-serif`;
		pen.lineJoin = "round";
		pen.lineWidth = 0.4 * cell;
		pen.strokeStyle = "#1a0a20";
		pen.fillStyle = shine;
		pen.strokeText(text, x * cell, y * cell, width * cell);
		pen.fillText(text, x * cell, y * cell, width * cell);
	}

	/** @param {Scene} scene @param {Well} well @param {number} x @param {string} accent */
	well(scene, well, x, accent) {
		const lcd = scene.unlit !== 0, shared = well.hands.length > 1 && hasWing(well.hands[0]);
		const left = x + MARGIN + (shared ? WING : 0);
		const edge = lcd ? "#8b92a2" : well.danger > 60 ? "#ff3347" : accent;

		this.frame(edge, lcd ? "#b9c2b1" : "#05061a", 0.16, left, 0, well.width, well.height);
		this.grid(well, left, scene.unlit);
		this.pen.globalAlpha = well.lost ? 0.45 : 1;
		this.blocks(well.cells.filter(cell => cell[1] < well.height + HEADROOM), left, well.height);
		this.pen.globalAlpha = 1;
		for (const row of well.clearing)
			this.rectangle(`rgba(255, 255, 255, ${0.3 + well.cleared / 150})`,
				left, well.height - row - 1, well.width, 1);
		if (well.garbage > 0) {
			const rows = Math.min(well.garbage, well.height);

			this.rectangle("#ff3347", left - 0.3, well.height - rows, 0.3, rows);
		}
		if (shared)
			this.wing(well.hands[0], x + 0.3, ACCENTS[0], lcd);
		this.wing(well.hands[well.hands.length - 1], left + well.width + MARGIN + 0.1,
			lcd ? edge : shared ? ACCENTS[1] : accent, lcd);
		this.call(callOf(scene, well), left + well.width / 2, well.height * 0.3, well.width - 0.6);
	}

	/** @param {Scene} scene */
	paint(scene) {
		const { canvas, pen } = this;
		const across = Math.round(canvas.clientWidth * devicePixelRatio);
		const down = Math.round(canvas.clientHeight * devicePixelRatio);
		const width = scene.wells.reduce((sum, well) => sum + widthOf(well), 0);
		const height = Math.max(...scene.wells.map(heightOf)) + HEADROOM + MARGIN;
		const fitting = Math.min(across / width, down / height, BLOCK_SIDE_MAX);
		let x = 0;

		if (canvas.width !== across || canvas.height !== down) {
			Object.assign(canvas, { width: across, height: down });
			this.sprites.clear();
		}
		this.cell = Math.max(Math.floor(fitting), 1);
		pen.resetTransform();
		pen.clearRect(0, 0, across, down);
		pen.translate(Math.round((across - width * this.cell) / 2),
			Math.round((down - height * this.cell) / 2) + HEADROOM * this.cell);
		pen.textAlign = "center";
		pen.textBaseline = "middle";
		scene.wells.forEach((well, i) => {
			this.well(scene, well, x, ACCENTS[i]);
			x += widthOf(well);
		});
	}
}
