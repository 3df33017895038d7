#include "net/password.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "linux/file.h"
#include "linux/log.h"

#define LENGTH_MIN 8
#define LENGTH_MAX 200

/* The service has little memory, so the hash takes more passes over less. */
#define HASH_BYTES (4 << 20)
#define HASH_PASSES 16

bool password_read(const char *state_dir, struct password_hash *hash)
{
	struct file_text file;
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/password", state_dir);
	if (file_read(path, sizeof(hash->text), &file) < 0)
		return false;
	snprintf(hash->text, sizeof(hash->text), "%.*s", (int)strcspn(file.text, "\n"), file.text);
	free(file.text);
	return hash->text[0];
}

bool password_matches(const struct password_hash *hash, const char *password)
{
	return crypto_pwhash_str_verify(hash->text, password, strlen(password)) == 0;
}

static bool ask(char *password, int size)
{
	if (!isatty(STDIN_FILENO)) {
		if (fgets(password, size, stdin))
			password[strcspn(password, "\r\n")] = '\0';
		return true;
	}

	const char *typed = getpass("New password for the operator's pages: ");

	snprintf(password, size, "%s", typed ? typed : "");
	typed = getpass("The same again: ");
	return typed && strncmp(password, typed, size - 1) == 0;
}

/* Under sudo, the file must still belong to the service, which owns the folder. */
static bool save(const char *state_dir, const char *hash)
{
	char path[PATH_MAX], temporary[PATH_MAX];
	struct stat folder;

	snprintf(path, sizeof(path), "%s/password", state_dir);
	snprintf(temporary, sizeof(temporary), "%s/password.XXXXXX", state_dir);
	if ((mkdir(state_dir, 0700) < 0 && errno != EEXIST) || stat(state_dir, &folder) < 0)
		return false;

	int fd = mkostemp(temporary, O_CLOEXEC);

	if (fd < 0)
		return false;

	bool saved = (geteuid() != 0 || fchown(fd, folder.st_uid, folder.st_gid) == 0) &&
		     dprintf(fd, "%s\n", hash) > 0 && fsync(fd) == 0 &&
		     rename(temporary, path) == 0;
	int error = errno;

	close(fd);
	if (!saved)
		unlink(temporary);
	errno = error;
	return saved;
}

bool password_set(const char *state_dir)
{
	char password[LENGTH_MAX + 2] = "";
	struct password_hash hash;
	bool saved = false;

	if (!ask(password, sizeof(password)))
		log_error("the two passwords differ; nothing was changed");
	else if (strlen(password) < LENGTH_MIN || strlen(password) > LENGTH_MAX)
		log_error("a password takes %d to %d characters", LENGTH_MIN, LENGTH_MAX);
	else if (!text_is_clean(password))
		log_error("a browser could not send that password; use plain UTF-8 text");
	else if (crypto_pwhash_str(hash.text, password, strlen(password), HASH_PASSES, HASH_BYTES))
		log_error("memory has run out");
	else if (!(saved = save(state_dir, hash.text)))
		log_error("cannot write in %s: %m%s", state_dir,
			  errno == EACCES ? "; use sudo" : "");
	sodium_memzero(password, sizeof(password));
	return saved;
}
