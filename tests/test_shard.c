#include "tests/support/shell.h"

#include <math.h>

TestSuite(shard, .timeout = 120, .fini = shell_clean);

#define RUN "plymark run --pin none "
#define PROBLEMS "-g iid,ranked,connect4:opening=2,tictactoe -b 3,5 -d 1..4 -s 1..5 "
#define LIST_PROBLEMS "--dry-run | tail -n +2 | cut -d, -f1-7 | uniq"

Test(shard, the_shards_hold_every_row_once_and_each_problem_whole)
{
    const char *whole = shell_ok(RUN PROBLEMS "-a minimax,ordered | cut -d, -f4-29 | sort -u");
    shell_ok("for i in 1 2 3; do " RUN PROBLEMS "-a minimax,ordered --shard $i/3 >$i.csv; done");
    cr_assert_str_eq(shell_ok("(cat 1.csv; tail -qn +2 [23].csv) | cut -d, -f4-29 | sort"), whole);
    cr_assert_str_empty(shell_ok("for i in 1 2 3; do tail -n +2 $i.csv | cut -d, -f4-10 | "
                                 "sort -u; done | sort | uniq -d"));
    assert_lacks(shell("plymark summary ?.csv").err, "duplicate");
}

Test(shard, neither_the_cases_nor_the_machine_move_a_problem)
{
    const char *plain = shell_ok(RUN PROBLEMS "--shard 2/3 " LIST_PROBLEMS);
    cr_assert_gt(csv_rows(plain), 20);
    cr_assert_str_eq(plain, shell_ok("HWLOC_SYNTHETIC='core:16 pu:2' " RUN PROBLEMS
                                     "--shard 2/3 -a minimax,ybwc -t 1..max*2 -r 3 "
                                     "--timeout 1ms " LIST_PROBLEMS));
}

/* People keep the parts of a run for years. These sums are of the first release, and never change.
 */
Test(shard, every_release_deals_alike)
{
    cr_assert_str_eq(shell_ok("for i in 1 2 3; do " RUN "--dry-run --shard $i/5 -b 3,8 -d 2..9 "
                              "-s 1..2 -g iid:cost=9,tictactoe,connect4:opening=2,othello,chess | "
                              "tail -n +2 | cut -d, -f1,5-7 | cksum; done"),
                     "1563284799 142\n4195260644 147\n1272690447 147\n");
}

Test(shard, two_shards_differ_by_one_problem_at_most)
{
    double least = INFINITY;
    double most = 0;
    double heaviest = 0;
    for (int i = 1; i <= 4; i++) {
        const char *csv = shell_ok(RUN "-g iid -b 4,6 -d 3..7 -s 1..7 --shard %d/4 --dry-run", i);
        double leaves = 0;
        for (int row = 0; row < csv_rows(csv); row++) {
            leaves += csv_number(csv, row, "leaves_estimated");
            heaviest = fmax(heaviest, csv_number(csv, row, "leaves_estimated"));
        }
        least = fmin(least, leaves);
        most = fmax(most, leaves);
    }
    cr_assert_leq(most - least, heaviest);
    /* One problem outweighs all the others together. */
    cr_assert_str_eq(csv_column(shell_ok(RUN "-g iid -d 6..12 --shard 1/2 --dry-run"), "depth"),
                     "12");
}

Test(shard, an_empty_shard_is_a_valid_file)
{
    shell_ok("for i in 1 2 2; do " RUN "-g iid -d 2 --shard $i/2 -o $i.csv --resume || exit; done");
    cr_assert_eq(csv_rows(shell_ok("cat 2.csv")), 0);
    cr_assert_eq(csv_rows(shell_ok("plymark summary 1.csv 2.csv")), 1);
    shell_ok(RUN "-g iid -d 2 --shard 2/2 --format table");
}

Test(shard, a_bad_one_is_refused)
{
    shell_refuses(RUN "-g iid -d 2 --shard 3", "I/N");
    shell_refuses(RUN "-g iid -d 2 --shard 0/4", "--shard");
    shell_refuses(RUN "-g iid -d 2 --shard 5/4", "--shard");
    shell_refuses(RUN "-g iid -d 2 --shard 1/0", "number of shards");
    shell_refuses(RUN "-g iid -d 2 --shard 1/2 --shard 2/2", "twice");
}

Test(shard, duplicate_rows_come_with_a_warning)
{
    shell_ok(RUN "-g iid -d 2 -s 1..3 -r 2 >a.csv; " RUN "-g iid -d 2 -s 3..4 -r 3 | "
                 "awk -F, -v OFS=, 'NR > 1 {$41 = \"elsewhere\"} 1' >b.csv");
    assert_lacks(shell("plymark summary a.csv").err, "duplicate");
    assert_has(shell("plymark summary a.csv b.csv").err, "repetitions: 2;");
    assert_has(shell("plymark report a.csv a.csv -o report").err, "repetitions: 6;");
}
