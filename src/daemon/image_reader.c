#include "daemon/image_reader.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "linux/clock.h"
#include "linux/file.h"

#define READ_EVERY_NS NS_PER_SECOND
#define FILES_MAX 32
#define FILE_BYTES_MAX 65536

static void read_faults(struct image_facts *facts, const char *folder, const char *name)
{
	char path[PATH_MAX];
	struct file_text file;

	snprintf(path, sizeof(path), "%s/%s", folder, name);
	if (file_read(path, FILE_BYTES_MAX, &file) < 0)
		return;
	for (char *rest = file.text; rest && facts->fault_count < IMAGE_FAULTS_MAX;) {
		const char *line = strsep(&rest, "\n");
		struct image_fault *fault = &facts->faults[facts->fault_count];

		COPY_TEXT(fault->text, line);
		fault->of_wifi = strcmp(name, "wifi") == 0;
		facts->fault_count += *line != '\0';
	}
	free(file.text);
}

/* "updated VERSION" or "rolled-back VERSION". */
static void read_last_update(struct last_update *update, const char *path)
{
	struct file_text file;

	if (file_read(path, FILE_BYTES_MAX, &file) < 0)
		return;

	char *rest = file.text;

	update->undone = strcmp(strsep(&rest, " "), "updated") != 0;
	COPY_TEXT(update->version, rest ? strsep(&rest, "\n") : "");
	text_clean(update->version);
	free(file.text);
}

static void read_image(void *data)
{
	struct image_reader *reader = data;
	struct image_facts *found = &reader->found;
	struct file_list list;
	char path[PATH_MAX];

	*found = (struct image_facts){ 0 };
	if (file_list_read(reader->faults_folder, "", FILES_MAX, &list) == 0) {
		for (int i = 0; i < list.count; i++)
			read_faults(found, reader->faults_folder, list.names[i]);
		file_list_finish(&list);
	}
	read_last_update(&found->last_update, reader->update_result);
	for (int lamp = 0; lamp < LAMP_COUNT; lamp++) {
		snprintf(path, sizeof(path), "/sys/class/leds/%s", pin_lamp_name(lamp));
		found->pin_lamps |= (unsigned)(access(path, F_OK) == 0) << lamp;
	}
}

static void take_image(void *data)
{
	struct image_reader *reader = data;

	reader->facts = reader->found;
	reader->cabinet->health.last_update = reader->facts.last_update;
	if (reader->devices->pin_lamps != reader->facts.pin_lamps) {
		reader->devices->pin_lamps = reader->facts.pin_lamps;
		devices_follow_settings(reader->devices, &reader->cabinet->settings);
	}
	reader->reading = false;
	reader->due_ns = clock_now_ns() + READ_EVERY_NS;
}

void image_reader_start(struct image_reader *reader, struct cabinet *cabinet,
			struct devices *devices, struct worker *worker)
{
	*reader =
		(struct image_reader){ cabinet, devices, worker, getenv("TETROMINOS_DRIVE_FAULTS"),
				       getenv("TETROMINOS_UPDATE_RESULT") };
	cabinet->health.on_image = reader->faults_folder && reader->update_result;
}

void image_reader_follow(struct image_reader *reader)
{
	const struct cabinet *cabinet = reader->cabinet;

	if (cabinet->health.on_image && cabinet->screen != SCREEN_PLAY && !reader->reading &&
	    clock_now_ns() >= reader->due_ns)
		reader->reading = worker_submit(reader->worker, read_image, take_image, reader);
}
