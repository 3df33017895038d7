/* The pages and what they load, which are the files of one flat folder. */
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "linux/file.h"
#include "net/intake.h"
#include "net/web/routes.h"

static const char *const types[][2] = {
	{ ".html", "text/html; charset=utf-8" },
	{ ".css", "text/css; charset=utf-8" },
	{ ".js", "text/javascript; charset=utf-8" },
	{ ".json", "application/json" },
	{ ".svg", "image/svg+xml" },
	{ ".png", "image/png" },
	{ ".jpg", "image/jpeg" },
	{ ".ttf", "font/ttf" },
	{ ".wasm", "application/wasm" },
};

static const char *type_of(const char *name)
{
	const char *ending = strrchr(name, '.');

	for (size_t i = 0; i < ARRAY_LENGTH(types) && ending; i++)
		if (strcmp(ending, types[i][0]) == 0)
			return types[i][1];
	return NULL;
}

/* `name` has no slash, so it cannot leave the folder. */
static void send_file(struct request *request, unsigned status, const char *name)
{
	const char *type = type_of(name), *known = request_header(request, "If-None-Match");
	char folder[PATH_MAX], path[PATH_MAX], tag[64];
	struct stat file;

	file_locate("web", INSTALLED_PAGES, folder);
	snprintf(path, sizeof(path), "%s/%s", folder, name);

	int fd = type ? open(path, O_RDONLY | O_CLOEXEC) : -1;

	if (fd < 0 || fstat(fd, &file) < 0 || !S_ISREG(file.st_mode)) {
		refuse(request, WEB_NOT_FOUND, "there is nothing at that address");
		if (fd >= 0)
			close(fd);
		return;
	}
	snprintf(tag, sizeof(tag), "\"" VERSION "-%llx-%llx\"", (long long)file.st_mtime,
		 (long long)file.st_size);
	if (status == MHD_HTTP_OK && known && strcmp(known, tag) == 0)
		status = MHD_HTTP_NOT_MODIFIED;
	respond(request, status, type, MHD_create_response_from_fd64(file.st_size, fd));
	respond_header(request, "ETag", "%s", tag);
	if (!request->response)
		close(fd);
}

void route_file(struct request *request)
{
	char name[sizeof(request->name) + 8];

	snprintf(name, sizeof(name), "%s%s", request->name,
		 strchr(request->name, '.') ? "" : ".html");
	send_file(request, MHD_HTTP_OK, name);
}

void route_index(struct request *request)
{
	send_file(request, MHD_HTTP_OK, "index.html");
}

void route_game_page(struct request *request)
{
	int64_t id;
	bool known = intake_id(request->name, &id) &&
		     sql_number(request->sql, "SELECT shown FROM history WHERE id = %lld",
				(long long)id);

	if (!refuse_if_failed(request))
		send_file(request, known ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND, "game.html");
}
