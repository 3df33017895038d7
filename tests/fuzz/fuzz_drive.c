/* machine.conf and pins.conf. What they give must fit the files that are made from it. */
#include <string.h>

#include "drive/machine_file.h"
#include "drive/pins_file.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static char bytes[8192];
	struct text text = text_start(bytes, sizeof(bytes));
	struct problems problems = { 0 };
	struct machine_file machine;
	struct pins_file pins;

	require_verdict(machine_file_parse(&machine, (const char *)data, size, &problems),
			&problems);
	REQUIRE(text_is_clean(machine.wifi.password) && text_is_clean(machine.time_server));
	REQUIRE(!machine.wifi.name[0] || strlen(machine.wifi.country) == 2);
	wifi_write(&machine.wifi, &text);
	REQUIRE(text.length < 1024);
	problems = (struct problems){ 0 };
	require_verdict(pins_file_parse(&pins, (const char *)data, size, &problems), &problems);
	pins_write_overlay(&pins, &text);
	REQUIRE(text.length < sizeof(bytes) - 1);
	return 0;
}
