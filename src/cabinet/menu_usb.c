/* The operator menu's pages for a USB stick: backups, and an image's updates. */
#include <string.h>

#include "cabinet/menu_page.h"

static const char *const failures[BACKUP_RESULT_COUNT] = {
	[BACKUP_FAILED] = N_("That did not work. The row \"Cause\" says why."),
	/* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one phrase */
	[BACKUP_NO_SERVICE] = N_("The service for USB sticks does not answer. Switch the cabinet "
				 "off and on, and try again."),
	[BACKUP_NO_STICK] = N_("No USB stick was found. Plug one in, and try again."),
	[BACKUP_MANY_STICKS] = N_("There is more than one USB stick. Leave only one plugged in."),
	[BACKUP_WRONG_FORMAT] =
		N_("This stick cannot be read. Use one that is formatted as FAT32 or exFAT."),
	[BACKUP_LOCKED] = N_("This stick is write-protected. Slide its switch, or use another."),
	[BACKUP_FULL] = N_("The stick is full, so nothing was saved. Make room, or use another."),
	[BACKUP_PULLED] = N_("The stick was pulled out too soon. The cabinet is unchanged. Plug it "
			     "in, and try again."),
	[BACKUP_FAULTY] = N_("The stick seems faulty. The cabinet is unchanged. Try another."),
	[BACKUP_NONE_FOUND] = N_("There is no backup on this stick. Put its .zip file at the top, "
				 "outside any folder."),
	[BACKUP_DAMAGED] = N_("This file is damaged, or is not a backup. Nothing was changed."),
	[BACKUP_NEWER] = N_("This backup is from a newer version. Update the cabinet first."),
	[BACKUP_TOO_LARGE] = N_("There is too much for one backup. Nothing was changed."),
	[BACKUP_NO_ROOM] = N_("The cabinet has no room for this backup. Nothing was changed."),
	[BACKUP_BUSY] = N_("A game or another backup is under way. Try again when it is over."),
};

static const char *const update_outcomes[BACKUP_RESULT_COUNT] = {
	/* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one phrase */
	[BACKUP_DONE] = N_("Installed. Pull the stick out and leave the menu: the cabinet then "
			   "restarts."),
	[BACKUP_NONE_FOUND] =
		N_("There is no update on this stick. Put its .raucb file at the top, "
		   "outside any folder."),
	[BACKUP_DAMAGED] = N_("This update is damaged. Download it again."),
	[BACKUP_NO_ROOM] = N_("The cabinet's card has no room for this update."),
	[BACKUP_BUSY] = N_("The last update is not finished. Try again in three minutes."),
	[UPDATE_NOT_ONE] = N_("This file is not an update."),
	[UPDATE_CUT_SHORT] = N_("This update is incomplete. Download or copy it again."),
	[UPDATE_UNSIGNED] = N_("This update is not signed, so it is refused."),
	[UPDATE_OTHER_KEY] = N_("This update is not from the maker of this cabinet's image."),
	[UPDATE_OTHER_BOARD] = N_("This update is for another kind of computer."),
	[UPDATE_NO_STATE] =
		N_("The cabinet's card is damaged. Save a backup, and write a new card."),
};

static const char *outcome_help(const struct usb *usb)
{
	if (usb->task == USB_LIST_UPDATES && usb->result == BACKUP_DONE)
		return N_("Choose an update below.");
	if (usb_task_is_for_updates(usb->task) && update_outcomes[usb->result])
		return update_outcomes[usb->result];
	if (usb->result != BACKUP_DONE)
		return failures[usb->result];
	if (usb->task == USB_LIST)
		return N_("Choose a backup below.");
	if (usb->note_count > 0)
		return N_("Done, but for the things listed below. You may pull the stick out.");
	return N_("Done. You may pull the stick out.");
}

static const char *describe_task(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct usb *usb = &cabinet->usb;

	if (usb->busy)
		row->kind = MENU_ROW_FACT;
	if ((int)usb->task != row->item->argument)
		return NULL;
	if (usb->busy) {
		menu_row_set(row, "%d%%", usb->percent);
		return N_("Working. Leave the stick in, and the cabinet on.");
	}
	COPY_TEXT(row->value, usb->result == BACKUP_DONE ? N_("Done") : N_("Failed"));
	return outcome_help(usb);
}

static void act_task(const struct menu_parts *parts, const struct menu_row *row, UNUSED int step)
{
	parts->usb->asked = row->item->argument;
}

/* An item's rows are there only while the last task was of its page. */
static bool is_for_updates(const struct cabinet *cabinet)
{
	return usb_task_is_for_updates(cabinet->usb.task);
}

static int count_if_found(const struct cabinet *cabinet)
{
	return cabinet->usb.backup_count > 0 && !is_for_updates(cabinet);
}

static int count_if_update_found(const struct cabinet *cabinet)
{
	return cabinet->usb.backup_count > 0 && is_for_updates(cabinet);
}

/* The end of a long name has the date, so that is what stays. */
static const char *describe_backup(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct usb *usb = &cabinet->usb;
	const char *name = usb->backups[usb->chosen];

	if (usb->busy)
		row->kind = MENU_ROW_FACT;
	if (strncmp(name, "tetrominos-", strlen("tetrominos-")) == 0)
		name += strlen("tetrominos-");
	while (strlen(name) >= sizeof(row->value) || (*name & 0xc0) == 0x80)
		name++;
	COPY_TEXT(row->value, name);
	return NULL;
}

static void step_backup(const struct menu_parts *parts, UNUSED const struct menu_row *row, int step)
{
	parts->usb->chosen = wrap_int(parts->usb->chosen + step, parts->usb->backup_count);
}

static int count_notes(const struct cabinet *cabinet)
{
	return cabinet->usb.busy ? 0 : min_int(cabinet->usb.note_count, USB_NOTES_MAX);
}

static int count_backup_notes(const struct cabinet *cabinet)
{
	return is_for_updates(cabinet) ? 0 : count_notes(cabinet);
}

static int count_update_notes(const struct cabinet *cabinet)
{
	return is_for_updates(cabinet) ? count_notes(cabinet) : 0;
}

static const char *describe_note(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct usb *usb = &cabinet->usb;

	if (usb->result != BACKUP_DONE)
		COPY_TEXT(row->label, N_("Cause"));
	else
		menu_row_set(row, "%d / %d", row->number + 1, usb->note_count);
	return usb->notes[row->number];
}

static int count_if_updated(const struct cabinet *cabinet)
{
	return cabinet->health.last_update.version[0] != '\0';
}

static const char *describe_last_update(const struct cabinet *cabinet, struct menu_row *row)
{
	const struct last_update *update = &cabinet->health.last_update;

	COPY_TEXT(row->value, update->undone ? N_("Failed") : update->version);
	return update->undone
		       ? N_("The new version did not start, so the cabinet went back to this one.")
		       : N_("The last update went well.");
}

static int count_if_image(const struct cabinet *cabinet)
{
	return cabinet->health.on_image;
}

static const struct menu_item update_items[] = {
	{ N_("Look for updates"), N_("An update is one file, whose name ends in .raucb."),
	  MENU_ROW_ACTION, USB_LIST_UPDATES, .describe = describe_task, .act = act_task },
	{ N_("Update"), N_("Left and right choose among the updates on the stick."), MENU_ROW_VALUE,
	  .count = count_if_update_found, .describe = describe_backup, .act = step_backup },
	{ N_("Install"), N_("Scores, books and settings stay. It takes a few minutes."),
	  MENU_ROW_ACTION, USB_UPDATE, .count = count_if_update_found, .describe = describe_task,
	  .act = act_task,
	  .question = N_("Install this update? If it does not start, the cabinet goes back to this "
			 "version by itself.") },
	{ N_("Cause"), NULL, MENU_ROW_FACT, .count = count_update_notes,
	  .describe = describe_note },
	{ N_("Last update"), NULL, MENU_ROW_FACT, .count = count_if_updated,
	  .describe = describe_last_update },
};

static const struct menu_page menu_update = MENU_PAGE(N_("Update"), MENU_LOOK_LIST, update_items);

static const struct menu_item usb_items[] = {
	{ N_("Save to the stick"), N_("A complete backup, and the books for a spreadsheet."),
	  MENU_ROW_ACTION, USB_SAVE, .describe = describe_task, .act = act_task },
	{ N_("Look for backups"), N_("To restore one, or to copy another cabinet's set-up."),
	  MENU_ROW_ACTION, USB_LIST, .describe = describe_task, .act = act_task },
	{ N_("Backup"), N_("Left and right choose among the backups on the stick."), MENU_ROW_VALUE,
	  .count = count_if_found, .describe = describe_backup, .act = step_backup },
	{ N_("Restore everything"), N_("For the cabinet that made this backup, or its new card."),
	  MENU_ROW_ACTION, USB_RESTORE, .count = count_if_found, .describe = describe_task,
	  .act = act_task,
	  .question = N_("Replace the price, settings, modes and themes by the backup's, and add "
			 "its scores and books?") },
	{ N_("Copy the set-up only"), N_("For a second cabinet: no books, scores or name."),
	  MENU_ROW_ACTION, USB_COPY, .count = count_if_found, .describe = describe_task,
	  .act = act_task,
	  .question = N_("Replace the price, settings, modes and themes by the backup's? This "
			 "cabinet keeps its books, scores and name.") },
	{ N_("Left out"), NULL, MENU_ROW_FACT, .count = count_backup_notes,
	  .describe = describe_note },
	{ N_("Update"), N_("Install a new version from the stick."), MENU_ROW_PAGE,
	  .count = count_if_image, .page = &menu_update },
};

const struct menu_page menu_usb = MENU_PAGE(N_("USB stick"), MENU_LOOK_LIST, usb_items);
