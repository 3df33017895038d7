#include "linux/alsa_card.h"

#include <alsa/asoundlib.h>
#include <stdbool.h>

#include "base/util.h"

enum match {
	MATCH_NONE,
	MATCH_PART,
	MATCH_EXACT,
};

static enum alsa_card_kind card_kind(const snd_ctl_card_info_t *card, const snd_pcm_info_t *pcm)
{
	const char *driver = snd_ctl_card_info_get_driver(card);

	if (strcmp(driver, "USB-Audio") == 0)
		return ALSA_CARD_USB;
	if (strcmp(driver, "vc4-hdmi") == 0)
		return ALSA_CARD_PI_HDMI;
	if (strncmp(driver, "bcm2835", strlen("bcm2835")) == 0)
		return ALSA_CARD_PI_JACK;
	if (strcmp(driver, "Loopback") == 0 || strcmp(driver, "Dummy") == 0 ||
	    strcmp(driver, "PC-Speaker") == 0)
		return ALSA_CARD_VIRTUAL;
	return strstr(snd_pcm_info_get_id(pcm), "HDMI") ? ALSA_CARD_HDMI : ALSA_CARD_OTHER;
}

static enum match card_match(const snd_ctl_card_info_t *card, const char *name)
{
	char number[16];

	snprintf(number, sizeof(number), "%d", snd_ctl_card_info_get_card(card));
	if (strcasecmp(snd_ctl_card_info_get_id(card), name) == 0 || strcmp(number, name) == 0)
		return MATCH_EXACT;
	if (strcasestr(snd_ctl_card_info_get_name(card), name) ||
	    strcasestr(snd_ctl_card_info_get_id(card), name))
		return MATCH_PART;
	return MATCH_NONE;
}

static enum match describe_card(snd_ctl_t *control, const char *name, struct alsa_card *card)
{
	snd_ctl_card_info_t *card_info;
	snd_pcm_info_t *pcm_info;

	snd_ctl_card_info_alloca(&card_info);
	snd_pcm_info_alloca(&pcm_info);
	if (snd_ctl_card_info(control, card_info) < 0)
		return MATCH_NONE;
	card->device = -1;
	while (snd_ctl_pcm_next_device(control, &card->device) == 0 && card->device >= 0) {
		snd_pcm_info_set_device(pcm_info, card->device);
		snd_pcm_info_set_stream(pcm_info, SND_PCM_STREAM_PLAYBACK);
		if (snd_ctl_pcm_info(control, pcm_info) < 0)
			continue;
		COPY_TEXT(card->id, snd_ctl_card_info_get_id(card_info));
		card->kind = card_kind(card_info, pcm_info);
		return card_match(card_info, name);
	}
	return MATCH_NONE;
}

static int compare_cards(const void *first, const void *second)
{
	const struct alsa_card *a = first, *b = second;

	return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->index - b->index;
}

int alsa_card_list(struct alsa_card cards[ALSA_CARDS_MAX], const char *name)
{
	bool denied = false;
	int count = 0;

	for (int index = 0; index < ALSA_CARDS_MAX; index++) {
		struct alsa_card card = { .index = index };
		char text[32];
		snd_ctl_t *control;

		/* snd_card_next() would pass over a card that we may not open, without a word. */
		snprintf(text, sizeof(text), "/dev/snd/controlC%d", index);
		if (access(text, R_OK | W_OK) < 0) {
			denied |= errno != ENOENT;
			continue;
		}
		snprintf(text, sizeof(text), "hw:%d", index);
		if (snd_ctl_open(&control, text, 0) < 0)
			continue;

		enum match match = describe_card(control, name, &card);

		snd_ctl_close(control);
		if (match == MATCH_EXACT) {
			cards[0] = card;
			return 1;
		}
		if (match == MATCH_PART)
			cards[count++] = card;
	}
	qsort(cards, (size_t)count, sizeof(*cards), compare_cards);
	return count == 0 && denied ? -EACCES : count;
}

static bool is_main_output(snd_mixer_elem_t *element)
{
	static const char *const names[] = { "Master", "PCM",      "Speaker", "Headphone",
					     "Front",  "Line Out", "IEC958" };

	for (size_t i = 0; i < ARRAY_LENGTH(names); i++) {
		if (strcmp(snd_mixer_selem_get_name(element), names[i]) == 0)
			return true;
	}
	return false;
}

/* A level that the owner has set stays as it is. */
static void unmute_element(snd_mixer_elem_t *element)
{
	long lowest, highest, level;

	if (snd_mixer_selem_has_playback_switch(element))
		snd_mixer_selem_set_playback_switch_all(element, 1);
	if (snd_mixer_selem_get_playback_volume_range(element, &lowest, &highest) < 0 ||
	    snd_mixer_selem_get_playback_volume(element, SND_MIXER_SCHN_MONO, &level) < 0 ||
	    level > lowest)
		return;
	if (snd_mixer_selem_set_playback_dB_all(element, 0, -1) < 0)
		snd_mixer_selem_set_playback_volume_all(element, highest);
}

void alsa_card_unmute(const struct alsa_card *card)
{
	snd_mixer_t *mixer;
	char name[16];

	if (snd_mixer_open(&mixer, 0) < 0)
		return;
	snprintf(name, sizeof(name), "hw:%d", card->index);
	if (snd_mixer_attach(mixer, name) == 0 &&
	    snd_mixer_selem_register(mixer, NULL, NULL) == 0 && snd_mixer_load(mixer) == 0) {
		for (snd_mixer_elem_t *element = snd_mixer_first_elem(mixer); element;
		     element = snd_mixer_elem_next(element)) {
			if (is_main_output(element))
				unmute_element(element);
		}
	}
	snd_mixer_close(mixer);
}
