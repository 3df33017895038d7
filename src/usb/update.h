/* Hands a file on the stick to the image's installer, which checks its signature. */
#pragma once

#include "cabinet/usb.h"

/* Tells the daemon of the progress, and of the cause of a refusal. */
enum backup_result update_install(int bundle);
