#include "unit/unit.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"
#include "linux/file.h"
#include "linux/machine.h"

static int enter_new_folder(void **state)
{
	static char folder[64];

	COPY_TEXT(folder, "/tmp/tetrominos-test.XXXXXX");
	*state = folder;
	return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type,
			UNUSED struct FTW *place)
{
	return remove(path);
}

static int remove_folder(void **state)
{
	return nftw(*state, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static void create(const char *name, const char *bytes, size_t size)
{
	FILE *file = fopen(name, "w");

	assert_int_equal(fwrite(bytes, 1, size, file), size);
	fclose(file);
}

static void a_file_is_read_whole_up_to_the_limit(UNUSED void **state)
{
	struct file_text file;

	create("a", "ab\0cd", 5);
	assert_int_equal(file_read("a", 5, &file), 0);
	assert_int_equal(file.size, 5);
	assert_memory_equal(file.text, "ab\0cd", 6);
	free(file.text);
	assert_int_equal(file_read("a", 4, &file), -EFBIG);
	assert_null(file.text);
	assert_int_equal(truncate("a", (off_t)1 << 32), 0);
	assert_int_equal(file_read("a", (size_t)1 << 20, &file), -EFBIG);
	assert_string_equal(file.cause, "the file is larger than 1 MB");
}

/* Files in /proc claim to be empty, as one that is still being written might. */
static void a_file_longer_than_it_claimed_is_bounded_too(UNUSED void **state)
{
	struct file_text file;

	assert_int_equal(file_read("/proc/self/status", 65536, &file), 0);
	assert_in_range(file.size, 100, 65536);
	free(file.text);
	assert_int_equal(file_read("/proc/self/status", 50, &file), -EFBIG);
}

static void only_regular_files_are_read(UNUSED void **state)
{
	struct file_text file;

	assert_int_equal(mkfifo("pipe", 0600), 0);
	assert_int_equal(file_read("pipe", 100, &file), -EINVAL);
	assert_string_equal(file.cause, "this is not a regular file");
	assert_int_equal(file_read(".", 100, &file), -EISDIR);
	assert_int_equal(file_read("missing", 100, &file), -ENOENT);
}

static void a_list_is_sorted_and_leaves_litter_out(UNUSED void **state)
{
	static const char *const names[] = { "b.conf",  "a.conf",  "C.CONF", "._a.conf",
					     "a.conf~", "#a.conf", "x" };
	struct file_list list;

	for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
		create(names[i], "", 0);
	assert_int_equal(mkdir("folder.conf", 0700), 0);
	assert_int_equal(file_list_read(".", ".conf", 3, &list), 0);
	assert_int_equal(list.count, 3);
	assert_string_equal(list.names[0], "C.CONF");
	assert_string_equal(list.names[1], "a.conf");
	assert_string_equal(list.names[2], "b.conf");
	file_list_finish(&list);
	assert_int_equal(file_list_read(".", ".conf", 2, &list), -E2BIG);
	assert_string_equal(list.cause, "the folder has more than 2 files");
	assert_int_equal(file_list_read("x", "", 2, &list), -ENOTDIR);
	assert_int_equal(file_list_read("missing", "", 2, &list), 0);
	assert_int_equal(list.count, 0);
}

static void assert_text(const char *bytes, size_t size, const char *wanted)
{
	struct file_text file;

	create("a", bytes, size);
	assert_int_equal(file_read_text("a", 100, &file), 0);
	assert_string_equal(file.text, wanted);
	assert_int_equal(file.size, strlen(wanted));
	free(file.text);
}

#define ASSERT_TEXT(literal, wanted) assert_text(literal, sizeof(literal) - 1, wanted)

static void text_comes_as_utf_8_without_a_mark(UNUSED void **state)
{
	ASSERT_TEXT("", "");
	ASSERT_TEXT("\xff\xfe", "");
	ASSERT_TEXT("\xef\xbb\xbfzé", "zé");
	ASSERT_TEXT("\xff\xfez\0\xe9\0\x3d\xd8\x00\xde", "zé😀");
	ASSERT_TEXT("\xfe\xff\0z\x65\xe5\x67\x2c", "z日本");
	ASSERT_TEXT("z\0=\0", "z=");
	ASSERT_TEXT("\0z\0=", "z=");
}

static void broken_text_stays_broken_in_its_place(UNUSED void **state)
{
	ASSERT_TEXT("# caf\xe9\nz", "# caf\xe9\nz");
	ASSERT_TEXT("\xff\xfe#\0\x3d\xd8\n\0z\0", "#\xff\nz");
	ASSERT_TEXT("\xff\xfez\0\n", "z\xff");
}

static void a_file_is_found_as_notepad_named_it(UNUSED void **state)
{
	char found[PATH_MAX];

	create("a.conf.bak", "", 0);
	file_find("a.conf", found);
	assert_string_equal(found, "a.conf");
	create("A.conf.TXT", "", 0);
	file_find("./a.conf", found);
	assert_string_equal(found, "./A.conf.TXT");
	create("a.conf", "", 0);
	file_find("a.conf", found);
	assert_string_equal(found, "a.conf");
}

#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, enter_new_folder, remove_folder)

static void the_temperature_is_that_of_the_hottest_sensor_that_works(UNUSED void **state)
{
	static const char *const readings[] = { "41000\n", "52500\n", "255000\n", "" };
	char path[64];

	assert_int_equal(machine_millicelsius("."), 0);
	assert_int_equal(mkdir("class", 0700) | mkdir("class/thermal", 0700), 0);
	for (size_t i = 0; i < ARRAY_LENGTH(readings); i++) {
		snprintf(path, sizeof(path), "class/thermal/thermal_zone%zu", i);
		assert_int_equal(mkdir(path, 0700), 0);
		snprintf(path, sizeof(path), "class/thermal/thermal_zone%zu/temp", i);
		create(path, readings[i], strlen(readings[i]));
	}
	assert_int_equal(machine_millicelsius("."), 52500);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		FOLDER_TEST(a_file_is_read_whole_up_to_the_limit),
		FOLDER_TEST(the_temperature_is_that_of_the_hottest_sensor_that_works),
		FOLDER_TEST(a_file_longer_than_it_claimed_is_bounded_too),
		FOLDER_TEST(only_regular_files_are_read),
		FOLDER_TEST(text_comes_as_utf_8_without_a_mark),
		FOLDER_TEST(broken_text_stays_broken_in_its_place),
		FOLDER_TEST(a_file_is_found_as_notepad_named_it),
		FOLDER_TEST(a_list_is_sorted_and_leaves_litter_out),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
