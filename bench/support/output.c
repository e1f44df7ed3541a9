#include "bench/support/output.h"

#include "bench/support/message.h"

#include <errno.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool output_is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

/* Has another file been put at the path since this one was opened, as `check --update` does? */
static bool output_is_replaced(FILE *file, const char *path)
{
    struct stat held, named;
    return fstat(fileno(file), &held) == 0 && stat(path, &named) == 0 &&
           held.st_ino != named.st_ino;
}

/* Some clusters mount their file systems without locks, and must still be able to run. */
static bool output_lock(FILE *file, const char *path, ply_error *error)
{
    bool is_locked = flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
    if (is_locked && !output_is_replaced(file, path)) return true;
    if (is_locked || errno == EWOULDBLOCK)
        return ply_fail(error, "%s: another run is writing it; wait, or name another file", path);
    message_warn("%s cannot be locked (%s), so see that no other run writes it", path,
                 strerror(errno));
    return true;
}

FILE *output_claim(const char *path, const char *remedy, ply_error *error)
{
    bool is_stream = output_is_stream(path);
    FILE *file = fopen(path, remedy && !is_stream ? "axe" : "ae");
    if (!file && errno == EEXIST)
        ply_error_set(error, "%s exists; %s", path, remedy);
    else if (!file)
        ply_error_set(error, "%s: %s", path, strerror(errno));
    if (!file || is_stream || output_lock(file, path, error)) return file;
    fclose(file);
    return NULL;
}

bool output_cut(FILE *file, const char *path, off_t size, ply_error *error)
{
    return output_is_stream(path) ||
           (ftruncate(fileno(file), size) == 0 && fseeko(file, 0, SEEK_END) == 0) ||
           ply_fail(error, "%s: cannot write: %s", path, strerror(errno));
}

FILE *output_create(const char *path, bool overwrite, ply_error *error)
{
    FILE *file = output_claim(path, overwrite ? NULL : "give --force to replace it", error);
    if (!file || output_cut(file, path, 0, error)) return file;
    fclose(file);
    return NULL;
}

bool output_flush_stdout(ply_error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           ply_fail(error, "stdout: cannot write: %s", strerror(errno));
}

bool output_close(FILE *file, const char *path, ply_error *error)
{
    bool has_failed = ferror(file);
    return (fclose(file) == 0 && !has_failed) ||
           ply_fail(error, "%s: cannot write: %s", path, strerror(errno));
}
