#include "daemon/usb_link.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/text.h"
#include "linux/log.h"

void usb_link_finish(struct usb_link *link)
{
	if (!link->watch)
		return;
	watch_destroy(link->watch);
	close(link->fd);
	link->watch = NULL;
}

static void end(struct usb_link *link, enum backup_result result)
{
	log_info("USB stick: %s: %s", usb_task_names[link->usb->task], backup_result_names[result]);
	link->usb->busy = false;
	link->usb->result = result;
	usb_link_finish(link);
}

static void take_message(struct usb_link *link, const char *word, const char *text)
{
	struct usb *usb = link->usb;

	if (strcmp(word, "progress") == 0) {
		usb->percent = clamp_int((int)strtol(text, NULL, 10), 0, 100);
	} else if (strcmp(word, "backup") == 0 && usb->backup_count < USB_BACKUPS_MAX) {
		COPY_TEXT(usb->backups[usb->backup_count], text);
		usb->backup_count++;
	} else if (strcmp(word, "note") == 0 && usb->note_count++ < USB_NOTES_MAX) {
		COPY_TEXT(usb->notes[usb->note_count - 1], text);
		text_clean(usb->notes[usb->note_count - 1]);
	} else if (strcmp(word, "end") == 0) {
		end(link, backup_result_named(text));
	}
}

static void on_readable(void *data, UNUSED uint32_t events)
{
	struct usb_link *link = data;
	char message[USB_NAME_SIZE + 16] = "", *text = message;
	ssize_t size = recv(link->fd, message, sizeof(message) - 1, 0);

	if (size > 0) {
		const char *word = strsep(&text, " ");

		take_message(link, word, text ? text : "");
	} else if (size == 0 || errno != EAGAIN) {
		end(link, BACKUP_NO_SERVICE);
	}
}

/* Only the unit names a socket: another daemon must not drive the cabinet's stick. */
static bool send_request(struct usb_link *link, const char *request)
{
	const char *path = getenv("TETROMINOS_USB_SOCKET");
	struct sockaddr_un address = { AF_UNIX };

	if (!path)
		return false;
	COPY_TEXT(address.sun_path, path);
	link->fd = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
	if (link->fd >= 0 && connect(link->fd, (struct sockaddr *)&address, sizeof(address)) == 0 &&
	    send(link->fd, request, strlen(request), MSG_NOSIGNAL) > 0)
		link->watch = watch_create(link->loop, link->fd, EPOLLIN, on_readable, link);
	else
		log_error("cannot reach %s: %m", path);
	if (!link->watch && link->fd >= 0)
		close(link->fd);
	return link->watch;
}

static void begin(struct usb_link *link, enum usb_task task)
{
	struct usb *usb = link->usb;
	bool takes_file = task == USB_RESTORE || task == USB_COPY || task == USB_UPDATE;
	char request[USB_NAME_SIZE + 16];

	snprintf(request, sizeof(request), "1 %s %s", usb_task_names[task],
		 takes_file ? usb->backups[usb->chosen] : "");
	if (!takes_file)
		usb->backup_count = usb->chosen = 0;
	usb->task = task;
	usb->busy = true;
	usb->percent = usb->note_count = 0;
	if (!send_request(link, request))
		end(link, BACKUP_NO_SERVICE);
}

void usb_link_follow(struct usb_link *link, bool menu_open)
{
	struct usb *usb = link->usb;

	if (usb->asked != USB_NO_TASK && !usb->busy)
		begin(link, usb->asked);
	usb->asked = USB_NO_TASK;
	/* Last month's "Done" must not pass for today's. A refusal waits for one who walked away.
	 */
	if (!menu_open && !usb->busy && !(usb->task == USB_UPDATE && usb->result != BACKUP_DONE)) {
		usb->task = USB_NO_TASK;
		usb->backup_count = usb->note_count = 0;
	}
}
