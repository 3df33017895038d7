#include "cabinet/cabinet.h"

#define TITLE_TICKS SECONDS(8)
#define DEMO_TICKS SECONDS(25)
#define HOW_TO_TICKS SECONDS(16)
#define SCORES_TICKS SECONDS(7)
#define MESSAGE_TICKS SECONDS(7)
#define AFTER_DEMO_TICKS SECONDS(2)
#define SCORE_PAGES_PER_LOOP 3
#define HOW_TO_STRENGTH 4

/* Each begin_ function sets its page up and returns its length, or 0 to be passed over. */

static int begin_demo(struct cabinet *cabinet)
{
	struct attract *attract = &cabinet->attract;

	demo_start(&attract->demo, cabinet_offered(cabinet, attract->next_demo), BOT_STRENGTH_DEMO,
		   random_next(&cabinet->demo_seeds));
	attract->next_demo = (attract->next_demo + 1) % cabinet->offer.count;
	return DEMO_TICKS;
}

/* The first mode that uses every button teaches the most. */
static int begin_how_to(struct cabinet *cabinet)
{
	struct rules rules = *cabinet_offered(cabinet, 0);

	for (int place = cabinet->offer.count - 1; place >= 0; place--) {
		const struct rules *offered = cabinet_offered(cabinet, place);

		if (offered->hold && offered->hard_drop && !offered->versus)
			rules = *offered;
	}
	rules.versus = false;
	demo_start(&cabinet->attract.demo, &rules, HOW_TO_STRENGTH,
		   random_next(&cabinet->demo_seeds));
	return HOW_TO_TICKS;
}

static int begin_scores(struct cabinet *cabinet)
{
	struct attract *attract = &cabinet->attract;
	int places[CATALOG_MODES_MAX];
	int count = 0;

	for (int i = 0; i < cabinet->offer.count; i++) {
		int place = (attract->next_scores + i) % cabinet->offer.count;
		const struct mode_record *mode =
			records_find_mode(&cabinet->records, cabinet_offered(cabinet, place)->name);

		if (mode && mode->all_time.count > 0)
			places[count++] = place;
	}
	/* A new cabinet shows one empty table, as an invitation. */
	if (count == 0)
		places[count++] = 0;
	if (attract->score_pages >= min_int(count, SCORE_PAGES_PER_LOOP))
		return 0;
	COPY_TEXT(attract->mode, cabinet_offered(cabinet, places[0])->name);
	attract->next_scores = places[0] + 1;
	attract->score_pages++;
	return SCORES_TICKS;
}

static int begin_record(struct attract *attract)
{
	COPY_TEXT(attract->mode, attract->record.mode);
	return record_show_length(&attract->record);
}

static int begin_message(const struct settings *settings)
{
	bool has_text = !settings->coins.free_play || settings->coins.price_text[0];

	for (int i = 0; i < ATTRACT_LINES; i++)
		has_text = has_text || settings->attract.lines[i][0];
	return has_text ? MESSAGE_TICKS : 0;
}

static int begin_page(struct cabinet *cabinet, enum attract_page page)
{
	switch (page) {
	case ATTRACT_DEMO:
		cabinet->attract.score_pages = 0;
		record_show_request(cabinet);
		return begin_demo(cabinet);
	case ATTRACT_HOW_TO:
		return begin_how_to(cabinet);
	case ATTRACT_SCORES:
		return begin_scores(cabinet);
	case ATTRACT_RECORD:
		return begin_record(&cabinet->attract);
	case ATTRACT_MESSAGE:
		return begin_message(&cabinet->settings);
	default:
		cabinet->attract.loop++;
		return TITLE_TICKS;
	}
}

static void turn_page(struct cabinet *cabinet)
{
	struct attract *attract = &cabinet->attract;

	attract->page_ticks = 0;
	attract->page_length = attract->page == ATTRACT_SCORES ? begin_scores(cabinet) : 0;
	while (attract->page_length == 0) {
		attract->page = (attract->page + 1) % ATTRACT_PAGES;
		attract->page_length = begin_page(cabinet, attract->page);
	}
}

void attract_begin(struct cabinet *cabinet)
{
	struct attract *attract = &cabinet->attract;

	attract->page = attract->scores_first ? ATTRACT_SCORES : ATTRACT_TITLE;
	attract->page_length = attract->scores_first ? SCORES_TICKS : TITLE_TICKS;
	attract->page_ticks = 0;
	attract->scores_first = false;
	/* No more tables follow that one, and no record: it may just have fallen. */
	attract->score_pages = SCORE_PAGES_PER_LOOP;
	attract->record.id = 0;
	attract->record.loaded = false;
}

void attract_show_scores_next(struct cabinet *cabinet, const char *mode)
{
	COPY_TEXT(cabinet->attract.mode, mode);
	cabinet->attract.scores_first = true;
}

void attract_tick(struct cabinet *cabinet)
{
	struct attract *attract = &cabinet->attract;

	if (attract->page == ATTRACT_RECORD)
		record_show_tick(&attract->record, cabinet->tick);
	else
		record_show_prepare(&attract->record);
	if (attract->page == ATTRACT_DEMO || attract->page == ATTRACT_HOW_TO) {
		demo_tick(&attract->demo, cabinet->tick);
		if (match_is_over(&attract->demo.match))
			attract->page_length = min_int(attract->page_length,
						       attract->page_ticks + AFTER_DEMO_TICKS);
	}
	if (++attract->page_ticks >= attract->page_length)
		turn_page(cabinet);
}
