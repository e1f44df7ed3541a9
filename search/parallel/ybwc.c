/* Young Brothers Wait (Feldmann, Monien, Mysliwietz and Vornberger): a node's younger children
 * are shared out only after the eldest has failed to cut, and has given them a bound. */
#include "search/parallel/ybwc.h"

#include "search/parallel/stealing.h"

enum { SMALL_TEAM = 16, HIGH_ABOVE_SPLIT = 2 };

/* How many children are searched before any is shared. Where a cutoff is expected, the second
 * child often still gives it, and helpers would be wasted. A small team finds enough to do inside
 * one child, so it waits longer still where a mistake is dear, and less where it is cheap. The
 * solver's trees are too narrow for that: waiting idles more workers than it saves work. */
static int elders(const worker *self, const ply_node *node)
{
    const team *team = self->team;
    if (node->expected == PLY_PV_NODE) return 1;
    if (node->expected == PLY_ALL_NODE)
        return team->request->options.wait == WAIT_WHERE_CUTOFF_IS_LIKELY ? 0 : 1;
    if (team->size > SMALL_TEAM) return 2;
    if (self->searcher.uses.solves && self->searcher.uses.table.buckets) return 1;
    return node->draft - self->searcher.split_depth >= HIGH_ABOVE_SPLIT ? 3 : 1;
}

bool young_brothers_wait(worker *self, ply_node *node, void (*split)(worker *self, ply_node *node))
{
    bool may_split = node->draft >= self->searcher.split_depth;
    while (node->searched < node->count && node->best < node->window.beta) {
        int index = node->searched;
        if (may_split && index >= elders(self, node) && index < node->count - 1) {
            split(self, node);
            return split_narrow(self, node);
        }
        if (!split_search_alone(self, node, index)) return false;
    }
    return true;
}

static bool ybwc_share(ply_worker *searcher, ply_node *node)
{
    return young_brothers_wait(worker_of(searcher), node, stealing_share);
}

const scheduler ybwc_scheduler = {.run = stealing_run, .share = ybwc_share};
