/* Passes the menu's tasks to tetrominos-usb, which has the privilege for them, and follows them. */
#pragma once

#include "cabinet/usb.h"
#include "linux/loop.h"

struct usb_link {
	struct usb *usb;
	struct loop *loop;
	struct watch *watch; /* NULL unless a task is under way */
	int fd;
};

/* After each tick. */
void usb_link_follow(struct usb_link *link, bool menu_open);
void usb_link_finish(struct usb_link *link);
