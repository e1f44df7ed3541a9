#include "tests/support/shell.h"

TestSuite(estimate, .timeout = 120, .fini = shell_clean);

#define RUN "plymark run --pin none -t 1 "

static double column_sum(const char *csv, const char *column)
{
    double sum = 0;
    for (int row = 0; row < csv_rows(csv); row++) sum += csv_number(csv, row, column);
    return sum;
}

Test(estimate, the_leaves_are_within_a_few_times_of_those_read)
{
    static const char *const runs[] = {
        "-g connect4:opening=12 -a solver:tt=4M -d 16",
        "-g connect4:opening=4 -a ordered -d 10",
        "-g othello:opening=20 -a pvs:tt=1M -d 6",
        "-g chess:opening=10 -a ordered -d 4",
        "-g ranked -a ordered -d 9",
        "-g iid:values=3 -d 8",
        "-g tictactoe:opening=1 -a alphabeta",
    };
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        double ratio =
            column_sum(shell_ok(RUN "%s -s 1..6 --dry-run", runs[i]), "leaves_estimated") /
            column_sum(shell_ok(RUN "%s -s 1..6", runs[i]), "leaves");
        cr_expect(ratio > 0.2 && ratio < 5, "%s: %g times the truth", runs[i], ratio);
    }
}

Test(estimate, what_cannot_be_foreseen_is_called_unknown)
{
    shell_result solving = shell(RUN "-g connect4 -a solver -d 6,end --dry-run");
    cr_assert_gt(csv_number(solving.out, 0, "leaves_estimated"), 0);
    cr_assert_str_empty(csv_cell(solving.out, 1, "leaves_estimated"));
    assert_has(solving.err, "2 searches; 1 estimated at roughly");
    assert_has(solving.err, "; 1 of unknown work and time");
    assert_has(shell(RUN "-g chess --movetime 2s -r 3 --dry-run").err, "limited to 6 s in all");
    assert_has(shell_ok(RUN "-g chess -d 9 --position '8/8/8/4k3/8/8/4P3/4K3 w - -' --dry-run "
                            "--format table"),
               "unknown");
}
