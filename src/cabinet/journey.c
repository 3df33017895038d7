#include "cabinet/journey.h"

#include "cabinet/presentation.h"
#include "cabinet/rivals.h"
#include "cabinet/shown_wells.h"
#include "cabinet/stage_play.h"

static struct journey staying(enum world world)
{
	return (struct journey){ .world = world, .next = world };
}

static struct journey travelling(int step)
{
	return (struct journey){ .world = (enum world)wrap_int(step, WORLD_COUNT),
				 .next = (enum world)wrap_int(step + 1, WORLD_COUNT) };
}

static struct journey at_home_of(int strength)
{
	return (struct journey){ .world = rival_of(strength)->world,
				 .next = rival_of(strength + 1)->world };
}

static struct journey of_stage(const struct match *match)
{
	const struct stage_set *set = &match->run.set;
	struct journey journey = staying(match_stage(match)->world);

	if (match->phase == MATCH_ENDING)
		return (struct journey){ .world = ending_of(match).world,
					 .next = ending_of(match).next_world };
	for (int i = match->round; i < set->count && journey.next == journey.world; i++)
		journey.next = set->stages[i].world;
	return journey;
}

/* A short game stays in one place that suits its goal. A long one travels as its level rises. */
static struct journey of_mode(const struct rules *rules, int level)
{
	const struct presentation *look = presentation_of(rules);

	if (rules->staged)
		return staying(WORLD_REEF);
	if (rules->versus)
		return staying(WORLD_VOLCANO);
	if (rules->goal.cell)
		return staying(WORLD_CAVERN);
	if (rules->ranking == RANK_BY_TIME)
		return staying(WORLD_DUNES);
	if (rules->goal.ticks > 0)
		return staying(WORLD_STORM);
	return travelling((rules->hands > 1 ? WORLD_FOREST : WORLD_CITY) +
			  (level - look->first_level) / look->levels_per_world);
}

static struct journey of_wells(const struct shown_wells *shown)
{
	int level = 0;

	for (int i = 0; i < shown->count; i++) {
		const struct shown_well *well = &shown->wells[i];

		if (match_stage(well->match))
			return of_stage(well->match);
		if (well->role == WELL_BOT && well->match->rules.versus)
			return at_home_of(well->open->bot_strength);
		level = max_int(level, well->game->level);
	}
	return of_mode(&shown->wells[0].match->rules, level);
}

/* Attract tours the worlds, to show them off, and so that no picture stays to burn in. */
static enum world of_page(const struct cabinet *cabinet, const struct shown_wells *shown)
{
	static const enum world tour[] = { WORLD_CITY,    WORLD_ORBIT,  WORLD_REEF,  WORLD_AURORA,
					   WORLD_VOLCANO, WORLD_FOREST, WORLD_DUNES, WORLD_CAVERN,
					   WORLD_STORM,   WORLD_FOUNDRY };
	const struct attract *attract = &cabinet->attract;

	if (shown->count > 0 && match_stage(shown->wells[0].match))
		return match_stage(shown->wells[0].match)->world;
	/* A page of text hides too much to be worth a change. */
	if (shown->count == 0 && attract->page != ATTRACT_TITLE)
		return cabinet->journey.world;
	return tour[wrap_int(attract->loop % WORLD_COUNT * 3 +
				     max_int((int)attract->page - ATTRACT_SLIDE, 0),
			     WORLD_COUNT)];
}

static struct journey of_screen(const struct cabinet *cabinet)
{
	struct shown_wells shown;

	if (cabinet->screen == SCREEN_OPERATOR || cabinet->screen == SCREEN_SETUP)
		return staying(cabinet->journey.world);
	if (cabinet->choice.open && shown_rules(cabinet)->staged)
		return staying(cabinet->catalog.stages.stages[0].world);
	if (cabinet->choice.open)
		return staying(of_mode(shown_rules(cabinet), cabinet->choice.start_level).world);
	shown_wells_get(cabinet, &shown);
	if (cabinet->screen == SCREEN_ATTRACT)
		return staying(of_page(cabinet, &shown));
	return shown.count > 0 ? of_wells(&shown) : staying(cabinet->journey.world);
}

static bool same_vista(struct vista a, struct vista b)
{
	return a.world == b.world && a.skin == b.skin;
}

static enum skin skin_shown(const struct cabinet *cabinet)
{
	const struct rules *rules = shown_rules(cabinet);

	return rules ? presentation_of(rules)->skin : SKIN_GLOSSY;
}

struct journey journey_now(const struct cabinet *cabinet)
{
	struct journey journey = cabinet->journey, now = of_screen(cabinet);
	struct vista vista = { now.world, skin_shown(cabinet) };

	if (now.world != journey.world)
		journey.since = cabinet->tick;
	journey.world = now.world;
	journey.next = now.next;
	if (cabinet->tick - journey.change_began >= CHANGE_OF_VISTA_TICKS)
		journey.from = journey.to;
	if (same_vista(journey.from, journey.to) && !same_vista(vista, journey.to)) {
		journey.to = vista;
		journey.change_began = cabinet->tick;
	}
	return journey;
}
