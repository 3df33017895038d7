#include "linux/led.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"
#include "linux/input_port.h"

#define LED_FOLDER "/sys/class/leds"

/* These return 0 or an errno, which is ENOENT if there is no such LED. */
static int write_file(const char *path, const void *data, size_t size)
{
	int fd = open(path, O_WRONLY | O_CLOEXEC);

	if (fd < 0)
		return errno;

	int error = write(fd, data, size) < 0 ? errno : 0;

	close(fd);
	return error;
}

static int set_kernel_led(const char *name, bool on)
{
	/* The kernel lowers this to the LED's own maximum. */
	const char *brightness = on ? "65535" : "0";
	char path[PATH_MAX];

	if (strchr(name, '/') || name[0] == '.')
		return ENOENT;
	snprintf(path, sizeof(path), LED_FOLDER "/%s/brightness", name);
	return write_file(path, brightness, strlen(brightness));
}

static bool has_led(struct udev_device *node, int code, const char *part)
{
	struct udev_device *device = udev_device_get_parent(node);
	const char *leds = udev_device_get_sysattr_value(device, "capabilities/led");
	char port[128];

	if (!leds || !(strtoul(leds, NULL, 16) >> code & 1))
		return false;

	const char *name = udev_device_get_sysattr_value(device, "name");

	input_port_read(port, sizeof(port), node);
	return strcasestr(port, part) || (name && strcasestr(name, part));
}

/* Any reader of a node may write to it, also while another has it grabbed. */
static int set_on_node(struct udev *udev, const char *syspath, int code, const char *part, bool on)
{
	const struct input_event report[] = { { .type = EV_LED, .code = code, .value = on },
					      { .type = EV_SYN, .code = SYN_REPORT } };
	struct udev_device *node = udev_device_new_from_syspath(udev, syspath);
	int error = ENOENT;

	if (node && udev_device_get_devnode(node) && has_led(node, code, part))
		error = write_file(udev_device_get_devnode(node), report, sizeof(report));
	udev_device_unref(node);
	return error;
}

static int set_evdev_led(int code, const char *part, bool on)
{
	struct udev *udev = udev_new();
	struct udev_enumerate *scan = udev_enumerate_new(udev);
	int error = ENOENT;

	udev_enumerate_add_match_subsystem(scan, "input");
	udev_enumerate_add_match_sysname(scan, "event*");
	udev_enumerate_scan_devices(scan);
	for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(scan); entry;
	     entry = udev_list_entry_get_next(entry)) {
		int result = set_on_node(udev, udev_list_entry_get_name(entry), code, part, on);

		if (result != ENOENT && (result || error == ENOENT))
			error = result;
	}
	udev_enumerate_unref(scan);
	udev_unref(udev);
	return error;
}

bool led_set(const char *name, bool on, struct led_problem *problem)
{
	const char *colon = strchrnul(name, ':');
	int code = libevdev_event_code_from_name_n(EV_LED, name, (size_t)(colon - name));
	int error = code < 0 ? set_kernel_led(name, on)
			     : set_evdev_led(code, *colon ? colon + 1 : "", on);
	char *text = problem->text;

	if (error == ENOENT)
		snprintf(text, sizeof(problem->text), "there is no LED %s %s", name,
			 code < 0 ? "in " LED_FOLDER : "on any input device");
	else if (error == EACCES || error == EPERM)
		snprintf(text, sizeof(problem->text), "no permission to set the LED %s", name);
	else if (error)
		snprintf(text, sizeof(problem->text), "cannot set the LED %s: %s", name,
			 strerror(error));
	return !error;
}
