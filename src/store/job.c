#include "store/job.h"

void job_work(void *data)
{
	struct job *job = data;
	struct disk *disk = job->disk;
	struct changes *changes = &job->changes;
	bool restoring = job->request && job->request->kind == REQUEST_RESTORE;

	/* A fault that is new gets a second try at once: damage and a moved file mend that way. */
	bool attach = job->attach || job->adopt || restoring || disk->attached;

	if (job->adopt)
		disk_adopt(disk, job->renumbering);
	if (restoring)
		disk_restore(disk, &job->request->backup->image);
	disk_write(disk, &changes->records, changes->has_documents ? &changes->documents : NULL,
		   changes->replays);
	replay_queue_clear(&changes->replays);
	if (attach)
		disk_attach(disk);
	if (job->request)
		request_work(job->request, disk);
	job->copy = NULL;
	if (job->wants_copy && disk->attached) {
		job->copy = disk_export(disk, &job->copy_size);
		if (disk_recover(disk))
			disk_attach(disk);
	}
}
