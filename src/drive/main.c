/*
 * tetrominos-drive: turns the files on an image's TETROMINOS drive into those that the system
 * reads. It changes nothing else, and starts nothing. docs/drive.md lists both kinds.
 */
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "drive/machine_file.h"
#include "drive/pins_file.h"
#include "linux/file.h"
#include "linux/log.h"
#include "net/config.h"
#include "settings/settings_file.h"

#define DEFAULT_HOST_NAME "tetrominos"
#define DRIVE_FILES_MAX 4096
#define EXIT_USAGE 2

struct drive {
	const char *folder, *out;
	struct text faults;
	bool failed;
};

struct owner_file {
	char path[PATH_MAX];
	struct file_text content; /* its text is NULL if it is missing or unreadable */
	struct problems problems;
};

static void put(struct drive *drive, const char *name, const char *text, mode_t mode)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", drive->out, name);

	int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);

	if (fd < 0 || dprintf(fd, "%s", text) < 0) {
		log_error("cannot write %s: %m", path);
		drive->failed = true;
	}
	if (fd >= 0)
		close(fd);
}

static bool open_file(const struct drive *drive, const char *name, struct owner_file *file)
{
	char path[PATH_MAX];

	*file = (struct owner_file){ "" };
	snprintf(path, sizeof(path), "%s/%s", drive->folder, name);
	file_find(path, file->path);

	int error = file_read_text(file->path, (size_t)CONFIG_FILE_MAX, &file->content);

	if (error && error != -ENOENT)
		problems_add(&file->problems, 1, "%s", file->content.cause);
	return !error;
}

/* As "machine (1).conf" or "machine.txt" is of machine.conf, unless it is plainly put aside. */
static bool looks_like_copy(const char *entry, const char *name)
{
	size_t stem = strcspn(name, ".");

	if (strncasecmp(entry, name, stem) != 0 || (entry[stem] != '.' && entry[stem] != ' '))
		return false;
	if (strcasestr(entry, ".off") || strcasestr(entry, ".bak"))
		return false;
	return strcasestr(entry, ".conf") || strcasestr(entry, ".txt");
}

/* "Save as" leaves the owner's edit beside the file that is read. */
static void report_copies(struct drive *drive, const struct owner_file *file, const char *name)
{
	struct file_list list;

	if (file_list_read(drive->folder, "", DRIVE_FILES_MAX, &list) < 0)
		return;
	for (int i = 0; i < list.count; i++) {
		char *entry = list.names[i];

		if (!looks_like_copy(entry, name) || strcmp(entry, path_name(file->path)) == 0)
			continue;
		text_clean(entry);
		text_add(&drive->faults, "%s:1: this file is not read; to use it, name it %s\n",
			 entry, name);
	}
	file_list_finish(&list);
}

static void close_file(struct drive *drive, const char *name, struct owner_file *file)
{
	for (int i = 0; i < file->problems.count; i++)
		text_add(&drive->faults, "%s:%d: %s\n", path_name(file->path),
			 file->problems.list[i].line, file->problems.list[i].cause.text);
	report_copies(drive, file, name);
	free(file->content.text);
}

/* The daemon reports the faults of this file. */
static void read_cabinet_name(const struct drive *drive, char host_name[HOST_NAME_SIZE])
{
	static struct settings_file settings;
	struct owner_file file;

	if (!open_file(drive, "tetrominos.conf", &file))
		return;
	settings_file_parse(&settings, file.content.text, file.content.size);
	free(file.content.text);

	char ascii[4 * HOST_NAME_SIZE] = "", *from = settings.values.cabinet.name, *to = ascii;
	size_t left = strlen(from), room = sizeof(ascii) - 1;
	iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");

	/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
	if (converter == (iconv_t)-1)
		return;
	iconv(converter, &from, &left, &to, &room);
	iconv_close(converter);
	host_name_from(ascii, host_name);
}

static void write_wifi(struct drive *drive, const struct machine_file *machine, const char *name)
{
	char bytes[1024];
	struct text text = text_start(bytes, sizeof(bytes));

	wifi_write(&machine->wifi, &text);
	put(drive, "wpa_supplicant.conf", bytes, 0600);
	snprintf(bytes, sizeof(bytes), "%s:%d\n", name, machine->lines[MACHINE_WIFI_NAME]);
	put(drive, "wifi-line", bytes, 0644);
}

static void read_machine(struct drive *drive, struct machine_file *machine)
{
	struct owner_file file;

	if (open_file(drive, "machine.conf", &file))
		machine_file_parse(machine, file.content.text, file.content.size, &file.problems);
	if (machine->wifi.name[0])
		write_wifi(drive, machine, path_name(file.path));
	close_file(drive, "machine.conf", &file);
}

static bool is_local(const struct endpoint *endpoint)
{
	return !endpoint->host[0] || strncmp(endpoint->host, "127.", strlen("127.")) == 0 ||
	       strcmp(endpoint->host, "::1") == 0;
}

/* Returns whether it asks for the network. */
static bool read_net(struct drive *drive)
{
	static struct net_config config;
	struct owner_file file;
	bool wanted =
		open_file(drive, "net.conf", &file) &&
		net_config_parse(&config, file.content.text, file.content.size, &file.problems) &&
		(config.web.listen.host[0] || config.mqtt.broker.host[0]);

	for (int i = 0; i < file.problems.count; i++)
		cause_drop_quotation(&file.problems.list[i].cause);
	close_file(drive, "net.conf", &file);
	if (wanted)
		put(drive, "web", "", 0644);
	return wanted && !(is_local(&config.web.listen) && is_local(&config.mqtt.broker));
}

/* After a mistake there is no pins.dts, and the pins stay as they were. */
static void read_pins(struct drive *drive, bool has_pins)
{
	static char bytes[8192];
	struct text text = text_start(bytes, sizeof(bytes));
	struct pins_file pins = { 0 };
	struct owner_file file;

	if (open_file(drive, "pins.conf", &file))
		pins_file_parse(&pins, file.content.text, file.content.size, &file.problems);
	if (pins_first_line(&pins) && !has_pins)
		problems_add(&file.problems, pins_first_line(&pins),
			     "only a Raspberry Pi has these pins");
	if (pins_first_line(&pins))
		pins_write_overlay(&pins, &text);
	if (has_pins && file.problems.count == 0)
		put(drive, "pins.dts", bytes, 0644);
	close_file(drive, "pins.conf", &file);
}

static void write_network(struct drive *drive, struct machine_file *machine, bool wanted)
{
	char text[sizeof(machine->time_server) + 32];

	if (!machine->host_name[0])
		read_cabinet_name(drive, machine->host_name);
	snprintf(text, sizeof(text), "%s\n",
		 machine->host_name[0] ? machine->host_name : DEFAULT_HOST_NAME);
	put(drive, "hostname", text, 0644);
	if (wanted)
		put(drive, "network", "", 0644);
	snprintf(text, sizeof(text), "[Time]\nNTP=%s\n", machine->time_server);
	if (!machine->no_time_sync && (wanted || machine->time_server[0]))
		put(drive, "timesyncd.conf", text, 0644);
}

int main(int argc, char **argv)
{
	static char faults[3 * PROBLEMS_MAX * (CAUSE_MAX + 32)];
	struct machine_file machine = { 0 };

	if (argc != 4 || (strcmp(argv[1], "pc") != 0 && strcmp(argv[1], "pi") != 0)) {
		fputs("usage: tetrominos-drive pc|pi DRIVE EMPTY-FOLDER\n", stderr);
		return EXIT_USAGE;
	}

	struct drive drive = { argv[2], argv[3], text_start(faults, sizeof(faults)) };

	/* In the C locale, iconv turns é into a question mark instead of e. */
	setlocale(LC_CTYPE, "C.UTF-8");
	read_machine(&drive, &machine);

	bool serves = read_net(&drive);

	write_network(&drive, &machine, serves || machine.wired || machine.wifi.name[0]);
	read_pins(&drive, strcmp(argv[1], "pi") == 0);
	put(&drive, "faults", faults, 0644);
	log_error_lines(faults);
	return drive.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
