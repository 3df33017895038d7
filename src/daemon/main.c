#include <stdlib.h>
#include <sys/prctl.h>

#include "daemon/daemon.h"
#include "linux/log.h"

static int report_on(const char *path, const struct config_files *config, const struct theme *theme)
{
	bool clean = !config->faults[0] && !config->skipped[0] && !theme->report_bytes[0];

	if (clean)
		printf("%s: no faults\n", path);
	else
		fprintf(stderr, "%s%s%s", config->faults, config->skipped, theme->report_bytes);
	fonts_check((struct owner_texts){ &config->file.values, &config->catalog }, theme);
	return clean ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int check_config(const char *path)
{
	struct config_files *config = config_files_read(path);

	if (!config) {
		log_error("out of memory");
		return EXIT_FAILURE;
	}
	struct theme_request request = theme_request_of(&config->file.values, path);
	struct theme *theme = theme_read(&request);
	int status = theme ? report_on(path, config, theme) : EXIT_FAILURE;

	theme_destroy(theme);
	free(config);
	return status;
}

int main(int count, char **arguments)
{
	struct options options;
	struct daemon *daemon;
	int status;

	if (!options_parse(&options, count, arguments, &status))
		return status;
	if (options.check_config)
		return check_config(options.config);
	/* Tables and stacks are sized for the worst case, and a huge page would make that resident.
	 */
	prctl(PR_SET_THP_DISABLE, 1L, 0L, 0L, 0L);
	daemon = daemon_create(&options);
	if (!daemon)
		return EXIT_FAILURE;
	status = loop_run(daemon->loop) == 0 ? daemon->exit_status : EXIT_FAILURE;
	if (!daemon_destroy(daemon) && status == EXIT_SUCCESS)
		return EXIT_FAILURE;
	return status;
}
