#include "cabinet/setup.h"

#define CLOSING_TICKS SECONDS(3)

void setup_open(struct cabinet *cabinet)
{
	cabinet->setup = (struct setup_show){
		.open = true,
		.status = { .phase = SETUP_RUNNING, .asking = control_of(0, BUTTON_UP), .step = 1 },
	};
	cabinet_request(cabinet, REQUEST_BEGIN_SETUP);
}

void setup_show_tick(struct cabinet *cabinet, const struct panel_frame *frame)
{
	struct setup_show *show = &cabinet->setup;
	const struct setup_status *status = &frame->setup;

	if (show->closing_ticks > 0) {
		show->open = --show->closing_ticks > 0;
		return;
	}
	if (status->step != show->status.step || status->phase == SETUP_FINISHED)
		cabinet_cue(cabinet, CUE_CONFIRM);
	else if (status->problem != show->status.problem)
		cabinet_cue(cabinet, CUE_REFUSE);
	show->status = *status;
	if (status->phase != SETUP_RUNNING)
		show->closing_ticks = CLOSING_TICKS;
	else if (frame->test > 0 || !(cabinet->menu.open || cabinet->settings.coins.free_play))
		cabinet_request(cabinet, REQUEST_CANCEL_SETUP);
}
