/* What a game promises about each position, one check for each promise. */
#ifndef BENCH_VERIFY_CHECKS_H
#define BENCH_VERIFY_CHECKS_H

#include "bench/support/intern.h"
#include "bench/verify/walk.h"

typedef struct hash_witness {
    uint64_t fingerprint;
    char *text;
} hash_witness;

/* What the checks keep from one position to the next. */
typedef struct check_memory {
    algo_spec_list algos; /* the exact ones */
    intern_table hashes;
    LIST_OF(hash_witness) witnesses; /* the first position that had each hash */
    uint64_t bits_set, bits_clear;   /* in any hash */
} check_memory;

/* Free the memory even if this fails. */
bool check_memory_open(check_memory *memory, const ply_game *game, ply_error *error);
void check_memory_free(check_memory *memory);

/* The size of the trees that a check may search. */
enum { MAX_CHECKED_LEAVES = 3000 };

typedef bool check_function(check_memory *memory, const walk *walk, ply_error *error);

typedef struct check {
    const char *name;
    const char *promise;
    check_function *holds;
    bool (*applies)(const ply_game *game); /* NULL if it always does */
    bool searches;                         /* and so is too slow for every position */
} check;

/* Each may rely on those before it. */
enum { CHECK_COUNT = 13 };
extern const check checks[CHECK_COUNT];

bool check_applies(const check *check, const ply_game *game);

#endif
