/* Complete backups. Whatever one holds, unpacking it leaves nothing outside the stage. */
#include <sys/mman.h>
#include <unistd.h>

#include "backup/stage.h"
#include "backup/unpack.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char top[] = "/tmp/tetrominos-fuzz-XXXXXX";
	struct job job = { .left_out = cJSON_CreateArray() };
	struct unpacker unpacker = { &job, memfd_create("archive", MFD_CLOEXEC) };
	struct stage stage;

	REQUIRE(mkdtemp(top) && write(unpacker.fd, data, size) == (ssize_t)size);
	snprintf(job.folder, sizeof(job.folder), "%s/tetrominos", top);
	REQUIRE(stage_open(&stage, &job));

	bool good = unpack_survey(&unpacker) && unpack_contents(&unpacker, -1, stage.fd);

	stage_close(&stage);
	REQUIRE(rmdir(job.folder) == 0 && rmdir(top) == 0);
	REQUIRE(good == (job.result == BACKUP_DONE) && good == (job.cause[0] == '\0'));
	REQUIRE(text_is_clean(job.cause));
	unpack_finish(&unpacker);
	job_finish(&job);
	close(unpacker.fd);
	return 0;
}
