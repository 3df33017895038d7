/* tetrominos.conf, and the stored changes. */
#include "fuzz.h"
#include "settings/layers.h"

static struct settings_file file;
static struct settings_layers layers, reloaded;

/* Whatever can be set must come back the same from the state folder. */
static void require_values_survive(void)
{
	static char text[SETTINGS_CHANGES_TEXT_MAX];
	struct problems problems = { 0 };
	size_t size;

	settings_layers_use_file(&layers, &file);
	for (int key = 0; key < SETTING_COUNT; key++)
		if (file.lines[key])
			settings_layers_adopt(&layers, key, &file.values);
	size = settings_layers_save_changes(&layers, text);
	REQUIRE(settings_layers_load_changes(&reloaded, text, size, &problems));
	settings_layers_use_file(&reloaded, &file);
	REQUIRE(!reloaded.unsaved);
	for (int key = 0; key < SETTING_COUNT; key++)
		REQUIRE(!file.lines[key] || settings_same(&reloaded.current, &file.values, key));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char paid[] = "[coins]\nfree_play = no\n";
	const char *text = (const char *)data;
	struct problems problems = { 0 };
	bool good = settings_file_parse(&file, text, size);

	require_verdict(good, &file.problems);
	settings_layers_init(&layers);
	reloaded = layers;
	if (!good) {
		settings_layers_use_bad_file(&layers, &file, paid, strlen(paid));
		REQUIRE(!layers.current.coins.free_play);
	}
	require_values_survive();
	good = settings_layers_load_changes(&layers, text, size, &problems);
	require_verdict(good, &problems);
	return 0;
}
