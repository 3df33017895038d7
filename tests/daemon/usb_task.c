/* tetrominos-usb without the mounting: the working directory stands for the stick. */
#include <string.h>

#include "usb/message.h"
#include "usb/tasks.h"

int main(int argc, char **argv)
{
	for (int task = USB_SAVE; argc == 3 && task < USB_TASK_COUNT; task++) {
		if (strcmp(argv[1], usb_task_names[task]) == 0) {
			tell_daemon("end %s", backup_result_names[task_run(task, argv[2])]);
			return 0;
		}
	}
	return 2;
}
