/* The cabinet that the service runs on: its picture, its logo and its backup. */
import { request } from "./api.js";
import { html } from "./dom.js";
import { act, problemLine } from "./forms.js";
import { say } from "./words.js";

const UPLOAD_PATIENCE_MS = 120000;

function logoCard() {
	const problem = problemLine();
	const upload = async () => {
		const body = file.files && file.files[0];

		if (body)
			await act(() => request("operator/logo", { method: "POST", body }, UPLOAD_PATIENCE_MS), problem);
		file.value = "";
	};
	const file = html("input", { type: "file", accept: "image/png,image/jpeg", hidden: true, change: upload });
	const remove = () => act(() => request("operator/logo", { method: "DELETE" }), problem);

	return html("section", "card gold", html("h2", "", say("Logo")),
		html("p", "note", say("A PNG or JPEG picture for the title screen.")), file, problem,
		html("div", "buttons",
			html("button", { class: "main", click: () => file.click() }, say("Choose a picture")),
			html("button", { id: "remove-logo", click: remove }, say("Remove"))));
}

function backupCard() {
	return html("section", "card pink", html("h2", "", say("Backup")),
		html("p", "note", say("Scores, books, settings and themes, in one file.")),
		html("div", "buttons", html("a",
			{ id: "backup", class: "button main", href: "/api/operator/backup", download: "" },
			say("Download"))));
}

/** @returns {import("./forms.js").Panel} */
export function machinePanel() {
	const screen = html("canvas", { id: "picture", role: "img", "aria-label": say("Picture") });

	async function refresh() {
		const picture = await createImageBitmap(new Blob([await request("operator/picture")]));

		Object.assign(screen, { width: picture.width, height: picture.height });
		/** @type {CanvasRenderingContext2D} */ (screen.getContext("2d")).drawImage(picture, 0, 0);
		picture.close();
	}

	const element = html("div", "machine",
		html("section", "card", html("h2", "", say("Picture")), screen),
		html("div", "stack", logoCard(), backupCard()));

	return { element, refresh, live: true };
}
