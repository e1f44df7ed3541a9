/* The last two plies of `iid` in AVX2. Each lane follows one of eight children through its leaves,
 * and goes dead at its cutoff. That computes some three times the leaves that alpha-beta reads, but
 * has no branch to mispredict, and only the leaves that alpha-beta would read are counted. */
#ifndef GEN_IID_AVX2_H
#define GEN_IID_AVX2_H

#include "gen/synthetic.h"
#include "search/worker.h"

#include <immintrin.h>

#define TREE_HAS_VECTOR_KERNEL

enum { LANES = 8 };

typedef uint64_t four_keys __attribute__((vector_size(32)));
typedef uint32_t eight_words __attribute__((vector_size(32)));
typedef int32_t eight_ints __attribute__((vector_size(32)));

/* Of two vectors of keys, the low halves or the high ones. Lanes 0, 1, 4 and 5 are `a`'s. */
#define HALVES(a, b, pattern) ((eight_words)_mm256_shuffle_ps((__m256)(a), (__m256)(b), pattern))
#define LOW_HALVES(a, b) HALVES(a, b, 0x88)
#define HIGH_HALVES(a, b) HALVES(a, b, 0xdd)

static inline four_keys low_halves_times(four_keys keys, uint64_t factor)
{
    return (four_keys)_mm256_mul_epu32((__m256i)keys, _mm256_set1_epi64x((long long)factor));
}

/* AVX2 has no product of 64 bits, so it is put together from three of 32. */
static inline four_keys keys_times(four_keys keys, uint64_t factor)
{
    four_keys high_halves = (four_keys)_mm256_shuffle_epi32((__m256i)keys, 0xf5);
    four_keys cross = low_halves_times(keys, factor >> 32) + low_halves_times(high_halves, factor);
    return low_halves_times(keys, factor) + (cross << 32);
}

/* `ply_mix`, up to its second multiplication. */
static inline four_keys keys_half_mixed(four_keys keys)
{
    keys = keys_times(keys ^ keys >> 30, PLY_MIX_FIRST);
    return keys ^ keys >> 27;
}

static inline four_keys keys_mixed(four_keys keys)
{
    keys = keys_times(keys_half_mixed(keys), PLY_MIX_SECOND);
    return keys ^ keys >> 31;
}

/* The top LEAF_BITS of `ply_mix`, which its last step leaves as they are. */
static inline eight_ints leaf_bits(four_keys a, four_keys b)
{
    a = keys_half_mixed(a);
    b = keys_half_mixed(b);
    eight_words top =
        HIGH_HALVES(low_halves_times(a, PLY_MIX_SECOND), low_halves_times(b, PLY_MIX_SECOND)) +
        LOW_HALVES(a, b) * (uint32_t)(PLY_MIX_SECOND >> 32) +
        HIGH_HALVES(a, b) * (uint32_t)PLY_MIX_SECOND;
    return (eight_ints)(top >> (32 - LEAF_BITS));
}

static inline uint32_t lanes_sum(eight_ints lanes)
{
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128((__m256i)lanes),
                                 _mm256_extracti128_si256((__m256i)lanes, 1));
    __m128i two = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0x4e));
    return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 0xb1)));
}

static inline int lanes_least_unsigned(eight_ints lanes)
{
    __m128i four = _mm_min_epu32(_mm256_castsi256_si128((__m256i)lanes),
                                 _mm256_extracti128_si256((__m256i)lanes, 1));
    __m128i two = _mm_min_epu32(four, _mm_shuffle_epi32(four, 0x4e));
    return _mm_cvtsi128_si32(_mm_min_epu32(two, _mm_shuffle_epi32(two, 0xb1)));
}

static inline unsigned lanes_mask(eight_ints lanes)
{
    return (unsigned)_mm256_movemask_ps((__m256)lanes);
}

typedef struct eight_children {
    eight_ints best; /* in leaf bits */
    eight_ints read;
    unsigned uncut; /* a bit for each lane */
} eight_children;

/* Searches the children from `first` on. One cuts at a leaf whose bits reach `cut`. */
static inline eight_children children_search(uint64_t key, int first, int branching, int cut)
{
    const four_keys steps = (four_keys){1, 2, 5, 6} * PLY_RANDOM_STEP;
    key += (uint64_t)first * PLY_RANDOM_STEP;
    four_keys a = keys_mixed(key + steps);
    four_keys b = keys_mixed(key + steps + 2 * PLY_RANDOM_STEP);
    eight_ints best = {0};
    eight_ints read = {0};
    eight_ints alive = ~read;
    for (int leaf = 0; leaf < branching && lanes_mask(alive);) {
        for (int pause = ply_min(leaf + LANES, branching); leaf < pause; leaf++) {
            a += PLY_RANDOM_STEP;
            b += PLY_RANDOM_STEP;
            best = (eight_ints)_mm256_max_epi32((__m256i)best, (__m256i)(leaf_bits(a, b) & alive));
            read -= alive;
            alive = best < cut;
        }
    }
    return (eight_children){best, read, lanes_mask(alive)};
}

static inline bool tree_vector_kernel_fits(const game_rules *rules)
{
    return rules->values == PLY_UNSET && rules->vary == 0 && rules->branching >= 4;
}

/* The contract is that of `tree_last_two_plies`. */
static inline int tree_vector_kernel(const game_rules *rules, const game_state *node, int alpha,
                                     ply_counts *counts)
{
    const eight_ints lane = {0, 1, 2, 3, 4, 5, 6, 7};
    int branching = rules->branching;
    int least = 1 << LEAF_BITS;
    int searched = 0;
    eight_children children;
    do {
        children = children_search(node->key, searched, branching, LEAF_MIDDLE - alpha);
        int used = __builtin_ctz(children.uncut | 1U << (LANES - 1)) + 1;
        used = ply_min(used, branching - searched);
        eight_ints counted = lane < used;
        uint32_t leaves = lanes_sum(children.read & counted);
        counts->nodes += leaves;
        counts->leaves += leaves;
        counts->cutoffs +=
            (uint64_t)__builtin_popcount(lanes_mask(counted & (children.read < branching)));
        counts->first_move_cutoffs +=
            (uint64_t)__builtin_popcount(lanes_mask(counted & (children.read == 1)));
        least = ply_min(least, lanes_least_unsigned(children.best | ~counted));
        searched += used;
    } while (branching > LANES && searched < branching && !children.uncut);
    counts->nodes += (uint64_t)searched;
    ply_count_cutoff(counts, searched, branching);
    return LEAF_MIDDLE - least;
}

#endif
