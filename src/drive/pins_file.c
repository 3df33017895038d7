#include "drive/pins_file.h"

#include <linux/input-event-codes.h>
#include <string.h>
#include <strings.h>

#include "base/scan.h"
#include "base/spelling.h"

#define GPIO_COUNT 28
#define HEADER_PINS 40
/* Up to here, the Pi pulls a pin up from power-on until Linux has started. */
#define LAST_PULLED_UP 8

/* Where each GPIO is on the header. */
static const int header_pins[GPIO_COUNT] = {
	27, 28, 3,  5,  7,  29, 31, 26, 24, 21, 19, 23, 32, 33,
	8,  10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13
};

/* As in config/controls/pins.conf. */
static const int key_codes[CONTROL_COUNT] = {
	KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_LEFTALT, KEY_LEFTCTRL, KEY_LEFTSHIFT, KEY_SPACE,
	KEY_1,    KEY_D,     KEY_G,  KEY_R,    KEY_F,       KEY_S,        KEY_A,         KEY_W,
	KEY_Q,    KEY_2,     KEY_5,  KEY_6,    KEY_9,       KEY_F2,
};

/* The daemon looks for LEDs of these names, after "pin-". */
static const char *const output_names[PIN_OUTPUT_COUNT] = { "start1_lamp", "start2_lamp",
							    "coin_meter", "lockout" };

static bool is_output(int use)
{
	return use >= CONTROL_COUNT;
}

static const char *use_name(int use)
{
	return is_output(use) ? output_names[use - CONTROL_COUNT] : control_name(use);
}

static int gpio_at(int pin)
{
	for (int gpio = 0; gpio < GPIO_COUNT; gpio++)
		if (header_pins[gpio] == pin)
			return gpio;
	return -1;
}

/* A bare number is refused: both ways of counting are common, and a mix-up can short a pin. */
static bool parse_pin(const char *value, int *gpio, struct cause *cause)
{
	const char *cursor = value;
	bool by_gpio = strncasecmp(value, "gpio", strlen("gpio")) == 0;
	bool by_pin = strncasecmp(value, "pin", strlen("pin")) == 0;
	int number;

	cursor += by_gpio ? strlen("gpio") : by_pin ? strlen("pin") : 0;
	if (!scan_digits(&cursor, &number) || !scan_at_end(cursor))
		return cause_set(cause, "\"%.40s\" is not a pin, such as GPIO17 or pin 11", value);
	if (!by_gpio && !by_pin)
		return cause_set(cause, "write GPIO%d, or pin %d if you count along the header",
				 number, number);
	if (number >= (by_gpio ? GPIO_COUNT : HEADER_PINS + 1) || (by_pin && number == 0))
		return cause_set(cause, "the header has no %.40s", value);
	*gpio = by_gpio ? number : gpio_at(number);
	return *gpio >= 0 || cause_set(cause, "pin %d is power or ground", number);
}

static bool check_free(const struct pins_file *file, int use, int gpio, struct cause *cause)
{
	const char *why = NULL;

	if (gpio <= 1)
		why = "is kept for identifying add-on boards";
	else if (gpio == 14 || gpio == 15)
		why = "is the serial port";
	else if (is_output(use) && gpio <= LAST_PULLED_UP)
		why = "would switch it on during each start; use GPIO9 or higher";
	if (why)
		return cause_set(cause, "GPIO%d (pin %d) %s", gpio, header_pins[gpio], why);
	for (int other = 0; other < PIN_USES; other++)
		if (file->gpios[other] == gpio)
			return cause_set(cause, "GPIO%d (pin %d) is already %s, on line %d", gpio,
					 header_pins[gpio], use_name(other), file->lines[other]);
	return true;
}

static bool read_section(UNUSED void *data, const struct conf_line *line, struct cause *cause)
{
	static const char *const sections[] = { "switches", "outputs", NULL };

	return spelling_find(line->section, sections, "section", cause) >= 0;
}

static int find_use(const char *key, struct cause *cause)
{
	struct spelling spelling = { .word = key };

	if (control_from_name(key) != CONTROL_NONE)
		return control_from_name(key);
	for (int use = 0; use < PIN_USES; use++)
		if (spelling_offer(&spelling, use_name(use)))
			return use;
	cause_set(cause, "unknown key \"%.40s\"", key);
	spelling_suggest(&spelling, cause);
	return -1;
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct pins_file *file = data;
	int use = find_use(line->key, cause), gpio = 0;
	const char *section = is_output(use) ? "outputs" : "switches";
	struct cause why;

	if (use < 0)
		return false;
	if (strcmp(line->section, section) != 0)
		return cause_set(cause, "%s belongs under [%s]", use_name(use), section);
	if (!line->value[0] || strcasecmp(line->value, "none") == 0)
		return true;
	if (file->lines[use])
		return cause_set(cause, "%s is already set on line %d", use_name(use),
				 file->lines[use]);
	if (!parse_pin(line->value, &gpio, &why) || !check_free(file, use, gpio, &why))
		return cause_set(cause, "%s: %s", use_name(use), why.text);
	file->gpios[use] = gpio;
	file->lines[use] = line->number;
	return true;
}

bool pins_file_parse(struct pins_file *file, const char *text, size_t size,
		     struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key };

	*file = (struct pins_file){ 0 };
	return conf_read(text, size, &handler, file, problems);
}

int pins_first_line(const struct pins_file *file)
{
	int first = 0;

	for (int use = 0; use < PIN_USES; use++)
		if (file->lines[use] && (!first || file->lines[use] < first))
			first = file->lines[use];
	return first;
}

static bool uses_any(const struct pins_file *file, int from, int until)
{
	while (from < until && !file->gpios[from])
		from++;
	return from < until;
}

/* Each switch closes to ground, against the pin's own pull-up. */
static void write_switches(const struct pins_file *file, struct text *text)
{
	text_add(text, "&gpio {\n\tcabinet_switches: cabinet-switches {\n\t\tbrcm,pins = <");
	for (int use = 0; use < CONTROL_COUNT; use++)
		if (file->gpios[use])
			text_add(text, " %d", file->gpios[use]);
	text_add(text, " >;\n\t\tbrcm,function = <0>;\n\t\tbrcm,pull = <2>;\n\t};\n};\n"
		       "&{/} {\n\tcabinet-switches {\n\t\tcompatible = \"gpio-keys\";\n"
		       "\t\tlabel = \"Tetrominos pins\";\n\t\tpinctrl-names = \"default\";\n"
		       "\t\tpinctrl-0 = <&cabinet_switches>;\n");
	for (int use = 0; use < CONTROL_COUNT; use++)
		if (file->gpios[use])
			text_add(text,
				 "\t\t%s { gpios = <&gpio %d 1>; linux,code = <%d>; "
				 "debounce-interval = <2>; };\n",
				 use_name(use), file->gpios[use], key_codes[use]);
	text_add(text, "\t};\n};\n");
}

static void write_outputs(const struct pins_file *file, struct text *text)
{
	text_add(text, "&{/} {\n\tcabinet-outputs {\n\t\tcompatible = \"gpio-leds\";\n");
	for (int use = CONTROL_COUNT; use < PIN_USES; use++)
		if (file->gpios[use])
			text_add(text,
				 "\t\t%s { gpios = <&gpio %d 0>; label = \"pin-%s\"; "
				 "default-state = \"off\"; };\n",
				 use_name(use), file->gpios[use], use_name(use));
	text_add(text, "\t};\n};\n");
}

void pins_write_overlay(const struct pins_file *file, struct text *text)
{
	bool takes_i2c = false;

	/* A Zero 2 W's tree holds GPIO4 to GPIO11 for itself, in the state named "default". */
	text_add(text, "/dts-v1/;\n/plugin/;\n&gpio { pinctrl-names = \"unused\"; };\n");
	for (int use = 0; use < PIN_USES; use++)
		takes_i2c |= file->gpios[use] == 2 || file->gpios[use] == 3;
	/* The kernel's own trees give GPIO2 and GPIO3 to the I2C bus. */
	if (takes_i2c)
		text_add(text, "&i2c1 { status = \"disabled\"; };\n");
	if (uses_any(file, 0, CONTROL_COUNT))
		write_switches(file, text);
	if (uses_any(file, CONTROL_COUNT, PIN_USES))
		write_outputs(file, text);
}
