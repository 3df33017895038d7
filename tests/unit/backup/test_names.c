#include "backup/names.h"
#include "base/util.h"
#include "unit/unit.h"

#include <string.h>

#define OURS "/etc/tetrominos"

static void the_owners_files_may_be_written(UNUSED void **state)
{
	static const char *const paths[] = { "tetrominos.conf", "timezone.txt", "modes.d/a.conf",
					     "Themes.D/Café/music/a b..ogg", "future.d/x" };

	for (size_t i = 0; i < ARRAY_LENGTH(paths); i++)
		assert_true(path_is_owners(OURS, paths[i]));
}

static void nothing_else_may(UNUSED void **state)
{
	static const char *const paths[] = {
		"",
		"/etc/passwd",
		"../x.d/a",
		"modes.d/../../a",
		"modes.d/.. /a",
		"modes.d//a",
		"modes.d/",
		"modes.d",
		"modes.d/..\\a",
		"modes.d/a\nb",
		"modes.d/\xff",
		"modes.d/1/2/3/4/5/6/7/8",
		"password.txt",
		"PASSWO~1.TXT",
		"me.pub",
		"authorized_keys.txt",
		"Password.d/a",
		"authorized_keys.d/a",
		"reset-controls.d/a",
		"timezone.d/a",
		".restoring.d/a",
		"before-restore/a",
	};
	char long_path[OWNER_PATH_MAX + 2] = "modes.d/";

	for (size_t i = 0; i < ARRAY_LENGTH(paths); i++)
		if (path_is_owners(OURS, paths[i]))
			fail_msg("\"%s\" was allowed", paths[i]);
	memset(long_path + 8, 'a', OWNER_PATH_MAX - 8);
	assert_true(path_is_owners(OURS, long_path));
	long_path[OWNER_PATH_MAX] = 'a';
	assert_false(path_is_owners(OURS, long_path));
}

static void a_shared_folder_keeps_its_other_folders(UNUSED void **state)
{
	assert_true(path_is_owners("/etc", "schedule.d/a.conf"));
	assert_false(path_is_owners("/etc", "cron.d/a"));
	assert_false(name_is_other_config("/etc", "resolv.conf"));
	assert_true(name_is_other_config(OURS, "other.conf"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_owners_files_may_be_written),
		cmocka_unit_test(nothing_else_may),
		cmocka_unit_test(a_shared_folder_keeps_its_other_folders),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
