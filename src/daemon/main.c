#include <stdlib.h>

#include "daemon/daemon.h"
#include "linux/log.h"

static int check_config(const char *path)
{
	struct config_files *config = config_files_read(path);
	bool clean = config && !config->faults[0] && !config->skipped[0];

	if (!config)
		log_error("out of memory");
	else if (clean)
		printf("%s: no faults\n", path);
	else
		fprintf(stderr, "%s%s", config->faults, config->skipped);
	if (config)
		fonts_check((struct owner_texts){ &config->file.values, &config->catalog });
	free(config);
	return clean ? EXIT_SUCCESS : EXIT_FAILURE;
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
	daemon = daemon_create(&options);
	if (!daemon)
		return EXIT_FAILURE;
	status = loop_run(daemon->loop) == 0 ? daemon->exit_status : EXIT_FAILURE;
	if (!daemon_destroy(daemon) && status == EXIT_SUCCESS)
		return EXIT_FAILURE;
	return status;
}
