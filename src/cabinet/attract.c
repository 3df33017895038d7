#include "cabinet/attract.h"

#include <string.h>

#include "cabinet/stage_play.h"

#define TITLE_TICKS SECONDS(8)
#define SLIDE_TICKS SECONDS(8)
#define DEMO_TICKS SECONDS(25)
#define FEATURE_TICKS SECONDS(7)
#define HOW_TO_TICKS SECONDS(16)
#define SCORES_TICKS SECONDS(7)
#define MESSAGE_TICKS SECONDS(7)
#define WEEK_TICKS SECONDS(4) /* more, for a page of scores that has a third table */
#define CONTEST_TICKS SECONDS(12)
#define RUNNING_GAP_TICKS SECONDS(20) /* of other pages, before those of events come again */
#define IDLE_GAP_TICKS SECONDS(90)
#define AFTER_DEMO_TICKS SECONDS(2)
#define SCORE_PAGES_PER_LOOP 3
#define FEATURES_PER_LOOP 3
#define SLIDES_PER_LOOP 3
#define HOW_TO_STRENGTH 4

/* A long game is shown from this far before its end, where it is fastest. */
#define RECORD_SHOWN_TICKS SECONDS(40)
#define RECORD_LINGER_TICKS SECONDS(2)
#define WIND_TICKS_PER_TICK 200

void demo_start(struct demo *demo, const struct rules *rules, int strength)
{
	uint64_t seed = random_next(&demo->seeds);

	match_start(&demo->match, rules, seed);
	/* Dealt the same pieces, two equal bots would play mirror images. */
	for (int i = 0; i < demo->match.player_count; i++)
		bot_start(&demo->bots[i], max_int(strength - i, 1), random_mix(seed + (uint64_t)i));
	recent_events_clear(demo->recent);
	demo->held = 0;
	memset(demo->pressed_at, 0, sizeof(demo->pressed_at));
}

void demo_begin_stages(struct demo *demo, const struct stage_set *set, int first)
{
	if (demo->match.rules.staged)
		match_begin_stages(&demo->match, set, first);
}

void demo_tick(struct demo *demo, int64_t tick)
{
	struct tick_input inputs[MATCH_WELLS_MAX] = { 0 };

	if (match_is_over(&demo->match))
		return;
	for (int i = 0; i < demo->match.player_count - (match_rival(&demo->match) > 0); i++)
		bot_tick(&demo->bots[i], &demo->match, i, &inputs[i]);
	stage_tick_rival(&demo->bots[1], &demo->match, &inputs[1]);
	match_tick(&demo->match, inputs);
	recent_events_note(demo->recent, &demo->match, tick);
	demo->held = tick_input_held_after(&inputs[0], demo->held);
	for (int i = 0; i < inputs[0].count; i++)
		if (inputs[0].edges[i].down)
			demo->pressed_at[inputs[0].edges[i].button] = tick;
}

/* Picks the next mode's record and asks for its replay. */
static void record_show_request(struct attract *attract, const struct records *records,
				const struct tick_context *context)
{
	struct record_show *show = &attract->record;

	show->id = 0;
	show->loaded = false;
	for (int i = 0; i < context->catalog->offer.count; i++) {
		const char *name =
			catalog_offered(context->catalog, attract->next_record + i)->name;
		const struct mode_record *mode = records_find_mode(records, name);

		/* An event's best game would give its pieces away. */
		if (mode && mode->all_time.count > 0 &&
		    !catalog_is_contest(context->catalog, name)) {
			show->id = mode->all_time.scores[0].replay;
			COPY_TEXT(show->mode, name);
			attract->next_record =
				(attract->next_record + i + 1) % context->catalog->offer.count;
			context->effects->fetch_replay = show->id;
			return;
		}
	}
}

void attract_offer_replay(struct attract *attract, uint32_t id, const void *bytes, size_t size)
{
	struct record_show *show = &attract->record;

	if (id != show->id || show->loaded || size > sizeof(show->bytes))
		return;
	memcpy(show->bytes, bytes, size);
	show->size = size;
	show->loaded = replay_player_start(&show->player, show->bytes, size) == REPLAY_OK;
	recent_events_clear(show->recent);
}

static int ticks_left(const struct record_show *show)
{
	return show->player.expected.ticks - show->player.match.ticks;
}

/* Winds a long replay on towards its last stretch, a little on each tick. */
static void record_show_prepare(struct record_show *show)
{
	for (int i = 0;
	     i < WIND_TICKS_PER_TICK && show->loaded && ticks_left(show) > RECORD_SHOWN_TICKS; i++)
		show->loaded = replay_player_step(&show->player, show->bytes, show->size);
}

/* The ticks that it would play for; 0 while it is not ready. */
static int record_show_length(const struct record_show *show)
{
	if (!show->loaded || ticks_left(show) > RECORD_SHOWN_TICKS || ticks_left(show) <= 0)
		return 0;
	return ticks_left(show) + RECORD_LINGER_TICKS;
}

/* A duel would look like the demo of versus, so the stage before it is shown. */
static int demo_stage(struct demo *demo, const struct stage_set *set)
{
	int index = demo->match.rules.staged ? random_below(&demo->seeds, set->count) : 0;

	return index > 0 && set->stages[index].goal == STAGE_RIVAL ? index : index + 1;
}

/* Each begin_ function sets its page up and returns its length, or 0 to be passed over. */

static int begin_slide(struct attract *attract)
{
	if (attract->slide_pages >= min_int(attract->slide_count, SLIDES_PER_LOOP)) {
		attract->slide_pages = 0;
		return 0;
	}
	attract->slide = attract->next_slide % attract->slide_count;
	attract->next_slide = (attract->slide + 1) % attract->slide_count;
	attract->slide_pages++;
	return SLIDE_TICKS;
}

bool attract_expects_slide(const struct attract *attract)
{
	if (attract->following == ATTRACT_SLIDE)
		return attract->slide_count > 0;
	return attract->page == ATTRACT_SLIDE &&
	       attract->slide_pages < min_int(attract->slide_count, SLIDES_PER_LOOP);
}

static int begin_demo(struct attract *attract, const struct tick_context *context)
{
	demo_start(&attract->demo, catalog_offered(context->catalog, attract->next_demo),
		   BOT_STRENGTH_DEMO);
	demo_begin_stages(&attract->demo, &context->catalog->stages,
			  demo_stage(&attract->demo, &context->catalog->stages));
	attract->next_demo = (attract->next_demo + 1) % context->catalog->offer.count;
	return DEMO_TICKS;
}

/* Goes on from the last poster, and stops at the offer's end, so none comes twice running. */
static int begin_feature(struct attract *attract, const struct catalog *catalog)
{
	if (attract->feature_pages == FEATURES_PER_LOOP)
		return 0;
	for (int i = 0; i < catalog->offer.count; i++) {
		int place = (attract->next_feature + i) % catalog->offer.count;

		if (attract->feature_pages > 0 && place < attract->next_feature)
			break;
		if (!catalog_guide(catalog, catalog->offer.modes[place]).featured)
			continue;
		demo_start(&attract->demo, catalog_offered(catalog, place), BOT_STRENGTH_MAX);
		demo_begin_stages(&attract->demo, &catalog->stages,
				  1 + random_below(&attract->demo.seeds, catalog->stages.count));
		COPY_TEXT(attract->mode, catalog_offered(catalog, place)->name);
		attract->next_feature = place + 1;
		attract->feature_pages++;
		return FEATURE_TICKS;
	}
	return 0;
}

/* The first mode that uses every button teaches the most. */
static int begin_how_to(struct attract *attract, const struct tick_context *context)
{
	struct rules rules = *catalog_offered(context->catalog, 0);

	for (int place = context->catalog->offer.count - 1; place >= 0; place--) {
		const struct rules *offered = catalog_offered(context->catalog, place);

		if (offered->hold && offered->hard_drop && !offered->versus)
			rules = *offered;
	}
	rules.versus = false;
	demo_start(&attract->demo, &rules, HOW_TO_STRENGTH);
	return HOW_TO_TICKS;
}

static int begin_scores(struct attract *attract, const struct records *records,
			const struct tick_context *context)
{
	const struct venue *venue = &attract->contests.venue;
	int places[CATALOG_MODES_MAX] = { 0 };
	int count = 0;

	for (int i = 0; i < context->catalog->offer.count; i++) {
		int place = (attract->next_scores + i) % context->catalog->offer.count;
		const struct rules *rules = catalog_offered(context->catalog, place);

		if (venue_scores(venue, records, rules, LIST_ALL_TIME).count > 0 &&
		    !catalog_is_contest(context->catalog, rules->name))
			places[count++] = place;
	}
	/* A new cabinet shows one table of par scores, as an invitation. */
	if (count == 0 && !attract->contests.running)
		places[count++] = 0;
	if (attract->score_pages >= min_int(count, SCORE_PAGES_PER_LOOP))
		return 0;

	const struct rules *shown = catalog_offered(context->catalog, places[0]);

	COPY_TEXT(attract->mode, shown->name);
	attract->next_scores = places[0] + 1;
	attract->score_pages++;
	return SCORES_TICKS + (venue_week_adds(venue, records, shown) ? WEEK_TICKS : 0);
}

/* It may have been hidden since its replay was asked for. */
static bool record_stands(const struct record_show *show, const struct records *records)
{
	const struct mode_record *mode = records_find_mode(records, show->mode);

	return mode && mode->all_time.count > 0 && mode->all_time.scores[0].replay == show->id;
}

static int begin_record(struct attract *attract, const struct records *records)
{
	COPY_TEXT(attract->mode, attract->record.mode);
	return record_stands(&attract->record, records) ? record_show_length(&attract->record) : 0;
}

static int begin_message(const struct settings *settings)
{
	bool has_text = !settings->coins.free_play || settings->coins.price_text[0];

	for (int i = 0; i < ATTRACT_LINES; i++)
		has_text = has_text || settings->attract.lines[i][0];
	return has_text ? MESSAGE_TICKS : 0;
}

static int begin_page(struct attract *attract, const struct records *records,
		      const struct tick_context *context, enum attract_page page)
{
	switch (page) {
	case ATTRACT_SLIDE:
		return begin_slide(attract);
	case ATTRACT_DEMO:
		return begin_demo(attract, context);
	case ATTRACT_FEATURE:
		return begin_feature(attract, context->catalog);
	case ATTRACT_HOW_TO:
		return begin_how_to(attract, context);
	case ATTRACT_SCORES:
		return begin_scores(attract, records, context);
	case ATTRACT_RECORD:
		return begin_record(attract, records);
	case ATTRACT_MESSAGE:
		return begin_message(context->settings);
	case ATTRACT_CONTEST:
		return 0;
	default:
		return TITLE_TICKS;
	}
}

/* A page that is not in the list is followed by the first. */
static enum attract_page page_after(const struct page_list *list, enum attract_page page)
{
	return list->order[(page_list_find(list, page) + 1) % list->count];
}

static void use_owners_time(struct attract *attract, const struct page_list *list)
{
	int ticks = SECONDS(list->seconds[attract->page]);

	if (ticks > 0 && (attract->page != ATTRACT_RECORD || ticks < attract->page_length))
		attract->page_length = ticks;
	attract->just_begun = false;
}

/* The demo gives a long replay the time to be wound on. Without one, any other page must do. */
static bool record_is_due(const struct attract *attract, const struct page_list *list,
			  const struct records *records)
{
	const struct record_show *show = &attract->record;

	if (page_list_find(list, ATTRACT_RECORD) < 0 || attract->page == ATTRACT_RECORD)
		return false;
	if (page_list_find(list, ATTRACT_DEMO) >= 0)
		return attract->page == ATTRACT_DEMO;
	return !show->loaded || !record_stands(show, records);
}

static void turn_page(struct attract *attract, const struct records *records,
		      const struct tick_context *context)
{
	const struct page_list *list = &context->settings->attract.pages;
	bool repeats = page_list_find(list, attract->page) >= 0 &&
		       (attract->page == ATTRACT_SCORES || attract->page == ATTRACT_FEATURE ||
			attract->page == ATTRACT_SLIDE);

	if (attract->page == ATTRACT_RECORD)
		attract->record.loaded = false;
	attract->page_ticks = 0;
	attract->page_length = repeats ? begin_page(attract, records, context, attract->page) : 0;
	for (int i = 0; i < list->count && attract->page_length == 0; i++) {
		attract->page = page_after(list, attract->page);
		attract->loop += attract->page == list->order[0];
		attract->score_pages = attract->feature_pages = attract->slide_pages = 0;
		attract->page_length = begin_page(attract, records, context, attract->page);
	}
	attract->needed = attract->page_length == 0;
	if (attract->needed) {
		attract->page = ATTRACT_TITLE;
		attract->page_length = TITLE_TICKS;
	}
	use_owners_time(attract, list);
	if (record_is_due(attract, list, records))
		record_show_request(attract, records, context);
}

void attract_follow_pages(struct attract *attract, const struct records *records,
			  const struct tick_context *context)
{
	const struct page_list *list = &context->settings->attract.pages;
	bool unwanted = attract->page != ATTRACT_CONTEST && !attract->needed &&
			page_list_find(list, attract->page) < 0;

	if (unwanted ||
	    (attract->page == ATTRACT_RECORD && !record_stands(&attract->record, records)))
		turn_page(attract, records, context);
	else if (attract->just_begun)
		use_owners_time(attract, list);
	attract->following = page_after(list, attract->page);
}

static void show_contest_page(struct attract *attract, int index)
{
	attract->page = ATTRACT_CONTEST;
	attract->contest_page = index;
	attract->page_length = CONTEST_TICKS;
	attract->page_ticks = attract->ticks_since_contests = 0;
}

static void turn_to_next(struct attract *attract, const struct records *records,
			 const struct tick_context *context)
{
	const struct contest_show *show = &attract->contests;
	int gap = show->running ? RUNNING_GAP_TICKS : IDLE_GAP_TICKS;

	if (attract->page == ATTRACT_CONTEST && attract->contest_page + 1 < show->count) {
		show_contest_page(attract, attract->contest_page + 1);
		return;
	}
	if (attract->page == ATTRACT_CONTEST)
		attract->page = attract->interrupted;
	else if (show->count > 0)
		attract->ticks_since_contests += attract->page_ticks;
	if (show->count == 0 || attract->ticks_since_contests < gap) {
		turn_page(attract, records, context);
		return;
	}
	attract->interrupted = attract->page;
	show_contest_page(attract, 0);
}

/* The page on which the loop opens, or -1: after a game, only one of the event just played. */
static int opening_contest_page(const struct attract *attract)
{
	const struct contest_show *show = &attract->contests;

	if (!attract->scores_first)
		return show->leads ? 0 : -1;
	for (int i = 0; i < show->count; i++)
		if (strcmp(show->boards[show->pages[i].contest].name, attract->mode) == 0)
			return i;
	return -1;
}

void attract_follow_contests(struct attract *attract, const struct catalog *catalog, bool showing)
{
	bool news = contest_show_plan(&attract->contests, catalog);
	bool gone = attract->page == ATTRACT_CONTEST &&
		    attract->contest_page >= attract->contests.count;

	if (showing && (news || gone))
		attract_begin(attract);
}

void attract_begin(struct attract *attract)
{
	int contest_page = opening_contest_page(attract);

	attract->page = attract->scores_first ? ATTRACT_SCORES : ATTRACT_TITLE;
	attract->page_length = attract->scores_first ? SCORES_TICKS : TITLE_TICKS;
	attract->page_ticks = 0;
	attract->just_begun = true;
	attract->needed = attract->scores_first;
	attract->scores_first = false;
	attract->slide_pages = 0;
	/* No more tables follow that one, and no record: it may just have fallen. */
	attract->score_pages = SCORE_PAGES_PER_LOOP;
	attract->record.id = 0;
	attract->record.loaded = false;
	attract->interrupted = ATTRACT_CONTEST;
	if (contest_page >= 0)
		show_contest_page(attract, contest_page);
}

void attract_prompt(struct attract *attract)
{
	attract_begin(attract);
	attract->needed = true;
}

void attract_show_scores_next(struct attract *attract, const char *mode)
{
	COPY_TEXT(attract->mode, mode);
	attract->scores_first = true;
}

void attract_tick(struct attract *attract, const struct records *records,
		  const struct tick_context *context)
{
	struct record_show *show = &attract->record;

	if (attract->page != ATTRACT_RECORD)
		record_show_prepare(show);
	else if (replay_player_step(&show->player, show->bytes, show->size))
		recent_events_note(show->recent, &show->player.match, context->tick);
	if (attract->page == ATTRACT_DEMO || attract->page == ATTRACT_FEATURE ||
	    attract->page == ATTRACT_HOW_TO) {
		demo_tick(&attract->demo, context->tick);
		if (match_is_over(&attract->demo.match))
			attract->page_length = min_int(attract->page_length,
						       attract->page_ticks + AFTER_DEMO_TICKS);
	}
	if (attract->page == ATTRACT_CONTEST &&
	    attract_contest_page(attract)->look == CONTEST_PODIUM &&
	    attract->page_ticks == PODIUM_PLACES * PODIUM_STEP_TICKS)
		effects_cue(context->effects, CUE_WIN);
	if (++attract->page_ticks >= attract->page_length)
		turn_to_next(attract, records, context);
}
