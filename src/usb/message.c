#include "usb/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cabinet/usb.h"

void tell_daemon(const char *format, ...)
{
	char message[USB_NAME_SIZE + 16];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	send(STDIN_FILENO, message, strlen(message), MSG_NOSIGNAL);
}
