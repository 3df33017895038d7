/* What outlasts a boot: the players' claims on ports, and the profiles that set-up learned. */
#include <string.h>

#include "base/scan.h"
#include "base/spelling.h"
#include "panel/internal.h"

#define LEARNED_NAME "learned"

static unsigned answered_by(const struct slot_input answers[CONTROL_COUNT], int slot)
{
	unsigned controls = 0;

	for (int control = 0; control < CONTROL_COUNT; control++)
		if (answers[control].slot >= 0 && (slot < 0 || answers[control].slot == slot))
			controls |= CONTROL_BIT(control);
	return controls;
}

/*
 * A device keeps the switches of the coin door that were skipped, and its buttons if none of them
 * was learned. A keyboard keeps its test key, so that no set-up can lock the operator out.
 */
static void keep_old_bindings(struct layout *layout, const struct controller *controller,
			      unsigned mine, unsigned all)
{
	unsigned dropped =
		(all & ~BUTTON_CONTROLS) | (mine & BUTTON_CONTROLS ? BUTTON_CONTROLS : 0);

	if (controller->quits)
		dropped &= ~CONTROL_BIT(CONTROL_TEST);
	for (int i = 0; i < controller->layout.count; i++) {
		struct binding binding = controller->layout.bindings[i];

		if (binding.control == CONTROL_COIN && controller->coin_follows &&
		    controller->home_player == 1)
			binding.control = CONTROL_COIN2;
		if (!(dropped & CONTROL_BIT(binding.control)))
			layout_add(layout, binding.input, binding.control);
	}
}

static void learn_device(struct learned *learned, const struct controller *controller, int slot,
			 const struct slot_input answers[CONTROL_COUNT])
{
	struct profile *profile = &learned->profile;
	struct device_test *test = &profile->tests[0];
	unsigned mine = answered_by(answers, slot);

	learned->node = controller->place.node;
	profile_start(profile, LEARNED_NAME);
	profile->test_count = test->id_count = 1;
	test->ids[0] = (struct device_id){ controller->device.vendor, controller->device.product };
	COPY_TEXT(test->name, controller->device.name);
	text_to_ascii(test->name);
	COPY_TEXT(test->port, controller->place.port);
	if (mine & BUTTON_CONTROLS) {
		profile->player = mine & PLAYER_CONTROLS(0) ? 0 : 1;
	} else {
		profile->kind = controller->keyboard ? PROFILE_KEYBOARD : PROFILE_PANEL;
		profile->player = controller->pinned_player;
	}
	for (int control = 0; control < CONTROL_COUNT; control++) {
		bool as_player_1 = profile->player == 1 && control_is_button(control);

		if (mine & CONTROL_BIT(control))
			layout_add(&profile->layout, answers[control].input,
				   as_player_1 ? control - BUTTON_COUNT : control);
	}
	keep_old_bindings(&profile->layout, controller, mine, answered_by(answers, -1));
}

static void review_afresh(struct panel *panel)
{
	FOR_EACH_CONTROLLER (controller, panel) {
		controller->learned = -1;
		controller->pressed = false;
	}
	panel_review(panel);
}

static bool is_replaced(const struct panel *panel, int index,
			const struct slot_input answers[CONTROL_COUNT])
{
	for (int slot = 0; slot < INPUT_DEVICES_MAX; slot++)
		if (answered_by(answers, slot) && panel->controllers[slot].learned == index)
			return true;
	return false;
}

/* The newest come first, so the oldest are the ones lost when the memory is full. */
void memory_learn(struct panel *panel, const struct slot_input answers[CONTROL_COUNT])
{
	struct panel_memory *memory = &panel->memory;
	struct learned fresh[PANEL_LEARNED_MAX];
	unsigned all = answered_by(answers, -1);
	int count = 0;

	for (int slot = 0; slot < INPUT_DEVICES_MAX && count < PANEL_LEARNED_MAX; slot++)
		if (answered_by(answers, slot))
			learn_device(&fresh[count++], &panel->controllers[slot], slot, answers);
	for (int i = 0; i < memory->learned_count && count < PANEL_LEARNED_MAX; i++) {
		struct profile *profile = &fresh[count].profile;

		if (is_replaced(panel, i, answers))
			continue;
		fresh[count++] = memory->learned[i];
		/* It keeps its layout, but its player has been given to another. */
		if (profile->player != NO_PLAYER && all & PLAYER_CONTROLS(profile->player))
			profile->player = NO_PLAYER;
	}
	memcpy(memory->learned, fresh, count * sizeof(fresh[0]));
	memory->learned_count = count;
	panel->unsaved = true;
	review_afresh(panel);
}

void panel_forget_learned(struct panel *panel)
{
	panel->memory.learned_count = 0;
	panel->unsaved = true;
	review_afresh(panel);
}

bool panel_memory_unsaved(const struct panel *panel)
{
	return panel->unsaved;
}

size_t panel_memory_save(struct panel *panel, char text[PANEL_MEMORY_TEXT_MAX])
{
	const struct panel_memory *memory = &panel->memory;
	struct text out = text_start(text, PANEL_MEMORY_TEXT_MAX);

	text_add(&out, "version = %d\n", CONF_VERSION);
	for (int i = 0; i < memory->claim_count; i++) {
		const struct claim *claim = &memory->claims[i];

		text_add(&out, "\n[claim]\nplayer = %d\nnode = %d\n", claim->player + 1,
			 claim->place.node);
		conf_write(&out, "port", claim->place.port);
	}
	for (int i = 0; i < memory->learned_count; i++) {
		text_add(&out, "\n[learned]\nnode = %d\n", memory->learned[i].node);
		profile_write(&memory->learned[i].profile, &out);
	}
	panel->unsaved = false;
	return out.length;
}

static bool read_section(void *data, const struct conf_line *line, struct cause *cause)
{
	struct panel_memory *memory = data;

	if (strcmp(line->section, "claim") == 0) {
		if (memory->claim_count == PANEL_CLAIMS_MAX)
			return cause_set(cause, "there are more than %d claims", PANEL_CLAIMS_MAX);
		memory->claim_count++;
		return true;
	}
	if (strcmp(line->section, LEARNED_NAME) == 0) {
		if (memory->learned_count == PANEL_LEARNED_MAX)
			return cause_set(cause, "there are more than %d profiles",
					 PANEL_LEARNED_MAX);
		profile_start(&memory->learned[memory->learned_count++].profile, LEARNED_NAME);
		return true;
	}
	if (memory->learned_count == 0)
		return cause_set(cause, "[%.40s] comes before any [learned]", line->section);
	return profile_read_section(&memory->learned[memory->learned_count - 1].profile, line,
				    cause);
}

static bool read_node(const struct conf_line *line, int *node, struct cause *cause)
{
	return parse_number(line->value, 0, INPUT_DEVICES_MAX - 1, NULL, node, cause);
}

static bool read_claim_key(struct claim *claim, const struct conf_line *line, struct cause *cause)
{
	enum {
		PLAYER,
		NODE,
		PORT
	};
	static const char *const keys[] = { "player", "node", "port", NULL };

	switch (spelling_find(line->key, keys, "key", cause)) {
	case PLAYER:
		if (!parse_number(line->value, 1, PLAYER_COUNT, NULL, &claim->player, cause))
			return false;
		claim->player--;
		return true;
	case NODE:
		return read_node(line, &claim->place.node, cause);
	case PORT:
		return parse_text(line->text, claim->place.port, sizeof(claim->place.port), cause);
	default:
		return false;
	}
}

static bool read_key(void *data, const struct conf_line *line, struct cause *cause)
{
	struct panel_memory *memory = data;
	struct learned *learned;

	if (strcmp(line->section, "claim") == 0)
		return read_claim_key(&memory->claims[memory->claim_count - 1], line, cause);
	if (memory->learned_count == 0)
		return cause_set(cause, "%.40s comes before any section", line->key);
	learned = &memory->learned[memory->learned_count - 1];
	if (strcmp(line->section, LEARNED_NAME) == 0 && strcmp(line->key, "node") == 0)
		return read_node(line, &learned->node, cause);
	return profile_read_key(&learned->profile, line, cause);
}

bool panel_memory_load(struct panel *panel, const char *text, size_t size,
		       struct problems *problems)
{
	static const struct conf_handler handler = { read_section, read_key };
	struct panel_memory memory = { 0 };

	if (!conf_read(text, size, &handler, &memory, problems))
		return false;
	panel->memory = memory;
	panel->unsaved = false;
	review_afresh(panel);
	return true;
}
