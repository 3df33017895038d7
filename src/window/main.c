/* tetrominos-window: a running daemon's picture on a desktop, played from its keyboard. */
#include <getopt.h>
#include <stdlib.h>

#include "base/util.h"
#include "window/feed.h"
#include "window/keys.h"

#define EXIT_USAGE 2
#define TITLE "Tetrominos   |   1 start   arrows move   Z X turn   Space drop   C hold   Esc quit"

static const char usage[] =
	"Usage: tetrominos-window [--socket PATH] [--fullscreen]\n"
	"\n"
	"Shows a running tetrominod in a window, and plays it from the keyboard.\n"
	"\n"
	"  --socket PATH  the daemon's socket (default: $TETROMINOS_SOCKET, or\n"
	"                 " PROTOCOL_SOCKET ")\n"
	"  --fullscreen   fill the screen\n"
	"  --help, --version\n"
	"\n"
	"Player 1: 1 or Enter start, arrows move, Z X turn, Space drop, C hold\n"
	"Player 2: 2 start, D G R F move, A S turn, Q drop, W hold\n"
	"5 and 6 coin, 9 service credit, F2 operator menu, F11 full screen, Esc quit\n";

struct window {
	SDL_Window *handle;
	SDL_Renderer *renderer;
	SDL_Texture *texture;
	int width, height; /* of the texture */
	struct feed feed;
	struct keys keys;
};

static int fail(const char *what, const char *cause)
{
	fprintf(stderr, "tetrominos-window: %s%s\n", what, cause);
	return EXIT_FAILURE;
}

/* The picture's own size, or as much of it as the desktop has room for. */
static void fit_to_desktop(int *width, int *height)
{
	SDL_Rect desktop;

	if (SDL_GetDisplayUsableBounds(0, &desktop) < 0)
		return;

	double scale = SDL_min((double)desktop.w / *width, (double)desktop.h / *height);

	if (scale >= 1)
		return;
	*width = (int)(*width * scale * 0.9);
	*height = (int)(*height * scale * 0.9);
}

static bool window_open(struct window *window, bool fullscreen)
{
	int width = window->feed.picture.width, height = window->feed.picture.height;

	SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
	/* The compositor prevents tearing; waiting for the monitor here would delay keys. */
	SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");

	if (!getenv("SDL_VIDEODRIVER") && !getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY")) {
		SDL_SetError("there is no desktop here; `tetrominoctl play` needs only a terminal");
		return false;
	}
	if (SDL_Init(SDL_INIT_VIDEO) < 0)
		return false;
	/* An input method would take keys for itself. */
	SDL_StopTextInput();
	fit_to_desktop(&width, &height);
	window->handle = SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
					  width, height,
					  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
						  (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
	if (window->handle)
		window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
	return window->renderer != NULL;
}

static void window_paint(const struct window *window)
{
	SDL_RenderClear(window->renderer);
	if (window->texture)
		SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
	SDL_RenderPresent(window->renderer);
}

static bool window_make_texture(struct window *window, int width, int height)
{
	if (window->texture)
		SDL_DestroyTexture(window->texture);
	window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
					    SDL_TEXTUREACCESS_STREAMING, width, height);
	window->width = width;
	window->height = height;
	return window->texture && SDL_RenderSetLogicalSize(window->renderer, width, height) == 0;
}

static bool window_take_frame(struct window *window)
{
	const struct picture *picture = &window->feed.picture;
	struct rect changed = window->feed.changed;
	SDL_Rect area = { changed.x, changed.y, changed.width, changed.height };

	if (picture->width != window->width || picture->height != window->height) {
		if (!window_make_texture(window, picture->width, picture->height))
			return false;
		area = (SDL_Rect){ 0, 0, picture->width, picture->height };
	}
	if (!SDL_RectEmpty(&area))
		SDL_UpdateTexture(window->texture, &area,
				  picture->pixels + area.y * picture->stride + area.x,
				  picture->stride * (int)sizeof(uint32_t));
	feed_continue(&window->feed);
	if (!SDL_RectEmpty(&area))
		window_paint(window);
	return true;
}

static void window_take_key(struct window *window, const SDL_KeyboardEvent *key)
{
	bool down = key->state == SDL_PRESSED;

	if (key->repeat)
		return;
	if (down && key->keysym.sym == SDLK_ESCAPE) {
		SDL_PushEvent(&(SDL_Event){ .type = SDL_QUIT });
	} else if (down && key->keysym.sym == SDLK_F11) {
		bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;

		SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
	} else {
		keys_handle(&window->keys, key->keysym.scancode, down);
	}
}

static int window_run(struct window *window)
{
	SDL_Event event;

	while (SDL_WaitEvent(&event)) {
		switch (event.type) {
		case SDL_QUIT:
			return EXIT_SUCCESS;
		case FEED_ENDED:
			return fail("", window->feed.client.error);
		case FEED_FRAME:
			if (!window_take_frame(window))
				return fail("cannot show the picture: ", SDL_GetError());
			break;
		case SDL_KEYDOWN:
		case SDL_KEYUP: /* also for every held key when the focus is lost */
			window_take_key(window, &event.key);
			break;
		case SDL_RENDER_DEVICE_RESET:
			window->width = 0;
			break;
		case SDL_WINDOWEVENT:
			window_paint(window);
			break;
		default:
			break;
		}
	}
	return fail("lost the desktop: ", SDL_GetError());
}

static int show(const char *socket_path, bool fullscreen)
{
	static struct window window;
	int status;

	client_init(&window.feed.client, socket_path, CLIENT_TIMEOUT_SECONDS);
	client_init(&window.keys.client, socket_path, 1);
	if (!feed_pull(&window.feed))
		status = fail("", window.feed.client.error);
	else if (!window_open(&window, fullscreen) || !feed_start(&window.feed))
		status = fail("cannot open a window: ", SDL_GetError());
	else
		status = window_run(&window);

	client_close(&window.keys.client);
	if (window.renderer)
		SDL_DestroyRenderer(window.renderer);
	if (window.handle)
		SDL_DestroyWindow(window.handle);
	feed_finish(&window.feed);
	SDL_Quit();
	return status;
}

int main(int argc, char **argv)
{
	static const struct option options[] = {
		{ "socket", required_argument, NULL, 's' },
		{ "fullscreen", no_argument, NULL, 'f' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};
	const char *socket_path = NULL;
	bool fullscreen = false;
	int option;

	while ((option = getopt_long(argc, argv, "h", options, NULL)) != -1) {
		if (option == 's') {
			socket_path = optarg;
		} else if (option == 'f') {
			fullscreen = true;
		} else if (option == 'h' || option == 'v') {
			fputs(option == 'h' ? usage : "tetrominos-window " VERSION "\n", stdout);
			return EXIT_SUCCESS;
		} else {
			break;
		}
	}
	if (option != -1 || optind < argc) {
		fputs(usage, stderr);
		return EXIT_USAGE;
	}
	return show(socket_path, fullscreen);
}
