/* Plays a replay, with its figures and the controls for pause, seek and speed. */
import { chips, fact, fill, html } from "./dom.js";
import { WellPainter } from "./wells.js";
import { say, sayNumber, sayTicks } from "./words.js";

const TICKS_PER_MS = 60 / 1000;
const STALL_MS = 250; // A longer gap between frames, as in a hidden tab, is not made up.
const SPEEDS = [0.5, 1, 2, 4, 8];
/** @type {Record<string, number>} */
const KEY_TICKS = { ArrowLeft: -300, ArrowRight: 300, ",": -1, ".": 1 };

/** @param {import("./engine.js").Scene} scene @param {import("./engine.js").Well} well */
function readoutsOf(scene, well) {
	/** @type {Record<string, string>} */
	const labels = {
		score: say("SCORE"), time: say("TIME"), lines: say("LINES"), pieces: say("PIECES"),
		level: say("LEVEL"), grade: say("GRADE"), wins: say("WINS"), sent: say("SENT"),
	};
	const facts = well.readouts.slice(0, scene.wells.length > 1 ? 2 : 4).map(name => {
		const value = well.figures[name];

		if (name === "level" && scene.stage)
			return fact(say("STAGE"), sayNumber(scene.round));
		if (typeof value === "string")
			return fact(labels[name], value);
		return fact(labels[name], name === "time" ? sayTicks(value) : sayNumber(value));
	});

	return html("dl", "facts", ...facts);
}

export class Viewer {
	/** @param {import("./engine.js").Engine} engine with a replay open */
	constructor(engine) {
		const canvas = html("canvas", { role: "img", "aria-label": say("Replay") });

		this.engine = engine;
		this.painter = new WellPainter(canvas, engine);
		this.tick = 0;
		this.speed = 1;
		this.playing = false;
		this.frame = 0;
		this.readouts = html("div", "readouts");
		this.clock = html("span", "clock");
		this.speeds = html("div", { class: "chips joined", role: "group", "aria-label": say("Speed") });
		this.button = html("button", { class: "play", click: () => this.play(!this.playing) });
		/** @type {HTMLInputElement} */
		this.slider = html("input", {
			type: "range", max: engine.length, value: 0, "aria-label": say("Position"),
			input: () => this.seek(Number(this.slider.value)),
		});
		this.element = html("section", "viewer", this.readouts, canvas,
			html("div", "controls", this.button, this.slider, this.clock, this.speeds));
	}

	/** Call it once the element is on the page. */
	start() {
		addEventListener("resize", () => this.seek(this.tick));
		addEventListener("keydown", event => this.press(event));
		this.setSpeed(1);
		this.seek(0);
		this.play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
	}

	/** @param {KeyboardEvent} event */
	press(event) {
		if (!this.element.isConnected || event.altKey || event.ctrlKey || event.metaKey)
			return;
		if (event.key === " " && !(event.target instanceof HTMLButtonElement))
			this.play(!this.playing);
		else if (event.key in KEY_TICKS)
			this.seek(this.tick + KEY_TICKS[event.key]);
		else
			return;
		event.preventDefault();
	}

	/** @param {number} speed */
	setSpeed(speed) {
		this.speed = speed;
		fill(this.speeds, ...chips(SPEEDS.map(one => [String(one), `${sayNumber(one)}×`]),
			String(speed), value => this.setSpeed(Number(value))));
	}

	/** @param {number} tick */
	seek(tick) {
		this.tick = Math.min(Math.max(tick, 0), this.engine.length);

		const whole = Math.floor(this.tick), scene = this.engine.sceneAt(whole);

		fill(this.readouts, ...scene.wells.map(well => readoutsOf(scene, well)));
		fill(this.clock, `${sayTicks(whole)} / ${sayTicks(this.engine.length)}`);
		this.slider.value = String(whole);
		this.slider.setAttribute("aria-valuetext", sayTicks(whole));
		this.painter.paint(scene);
	}

	/** @param {boolean} playing */
	play(playing) {
		let last = 0;
		const advance = (/** @type {number} */ now) => {
			this.seek(this.tick + Math.min(now - (last || now), STALL_MS) * TICKS_PER_MS * this.speed);
			last = now;
			if (this.tick < this.engine.length)
				this.frame = requestAnimationFrame(advance);
			else
				this.play(false);
		};

		this.playing = playing;
		this.button.classList.toggle("playing", playing);
		this.button.setAttribute("aria-label", playing ? say("Pause") : say("Play"));
		cancelAnimationFrame(this.frame);
		if (playing && this.tick >= this.engine.length)
			this.tick = 0;
		if (playing)
			this.frame = requestAnimationFrame(advance);
	}
}
