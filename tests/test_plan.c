#include "tests/support/shell.h"

TestSuite(plan, .timeout = 120, .fini = shell_clean);

static const char *planned(const char *options, const char *column)
{
    return csv_column(shell_ok("plymark run --dry-run %s", options), column);
}

Test(plan, ranges_include_both_ends)
{
    cr_assert_str_eq(planned("-g best -d 2..5", "depth"), "2 3 4 5");
    cr_assert_str_eq(planned("-g best -d 2..9+3", "depth"), "2 5 8 9");
    cr_assert_str_eq(planned("-g best -d 1 -a ybwc -t '1..6*2'", "threads"), "1 2 4 6");
    cr_assert_str_eq(planned("-g ranked:first=0.5..0.9+0.2 -d 1", "game"),
                     "ranked:first=0.5 ranked ranked:first=0.9");
    cr_assert_str_eq(planned("-g iid -d 1 -s 9223372036854775806..9223372036854775807+5", "seed"),
                     "9223372036854775806 9223372036854775807");
}

Test(plan, specs_become_canonical_and_equal_cases_run_once)
{
    cr_assert_str_eq(planned("-g 'Ranked:vary=1:noise=.50:FIRST=0.90, ranked:first=0.9:vary=1' "
                             "-d 3,3 -d 3..3",
                             "game"),
                     "ranked:first=0.9:vary=1");
    const char *algos =
        "-g iid -d 1 -t 2 -a ybwc:split=auto:base=ordered,ybwc,ybwc:split=3:base=alphabeta";
    cr_assert_str_eq(planned(algos, "algo"), "ybwc ybwc:base=alphabeta:split=3");
    cr_assert_str_eq(planned(algos, "baseline"), "ordered alphabeta");
    cr_assert_str_eq(planned("-g connect4 -d 1 -t 1 -a solver:tt=0", "algo"), "solver:tt=off");
}

Test(plan, an_axis_multiplies_only_the_cases_that_it_applies_to)
{
    const char *csv = shell_ok("plymark run --dry-run -g best,connect4,connect4:opening=2 -d 1 "
                               "-b 2,3 -s 4,5 -t 2,3 --position 44");
    cr_assert_str_eq(csv_column(csv, "branching"), "2 3   ");
    cr_assert_str_eq(csv_column(csv, "seed"), "   4 5");
    cr_assert_str_eq(csv_column(csv, "threads"), "1 1 1 1 1");
}

Test(plan, the_plainest_search_runs_first_and_repetitions_interleave)
{
    cr_assert_str_eq(planned("-g iid -d 2 -a ybwc,ordered,minimax -t 2 -r 2", "algo"),
                     "minimax ordered ybwc minimax ordered ybwc");
}

Test(plan, sweeps_that_share_a_problem_run_its_cases_together)
{
    shell_write("suite.yaml", "defaults: {game: iid, seeds: 7}\n"
                              "sweeps:\n"
                              "  - {algo: [alphabeta, ordered], depth: 2..3}\n"
                              "  - algo: minimax, alphabeta\n"
                              "    Depth: [3, 4]\n");
    cr_assert_str_eq(planned("suite.yaml", "depth"), "2 2 3 3 3 4 4");
    cr_assert_str_eq(planned("suite.yaml", "algo"),
                     "alphabeta ordered minimax alphabeta ordered minimax alphabeta");
    cr_assert_str_eq(planned("suite.yaml -d 6 -s 1 -a minimax", "seed"), "1");
}

Test(plan, a_suite_may_be_one_sweep_saved_on_windows)
{
    shell_write("one.yml",
                "\xef\xbb\xbf# mine\r\ngame: connect4\r\n\r\nposition: [4453, '']\r\ndepth: 2.0");
    cr_assert_str_eq(planned("one.yml", "position"), "4453 ");
}

Test(plan, built_in_suites_work_from_any_directory)
{
    static const char *const suites[] = {"quick", "pruning", "scaling"};
    for (int i = 0; i < 3; i++) {
        cr_assert_gt(csv_rows(shell_ok("plymark run %s --dry-run", suites[i])), 20);
        assert_has(shell_ok("plymark list"), suites[i]);
    }
}

Test(plan, a_dry_run_estimates_the_work_and_writes_nothing)
{
    shell_result result =
        shell("plymark run -g iid -a minimax -b 10 -d 9 --dry-run -o out.csv; ls");
    cr_assert_eq(csv_rows(result.out), 1);
    cr_assert_eq(csv_number(result.out, 0, "leaves_estimated"), 1e9);
    assert_has(result.err, "1 search, estimated");
}

Test(plan, misspellings_get_the_nearest_name)
{
    shell_refuses("plymark rnu", "did you mean 'run'?");
    shell_refuses("plymark run quik", "did you mean 'quick'?");
    shell_refuses("plymark run -g iid --dpeth 3", "did you mean '--depth'?");
    shell_refuses("plymark run -g conect4 -d 3",
                  "--game: unknown game 'conect4'; did you mean 'connect4'?");
    shell_refuses("plymark run -g iid -d 3 -a alpha-beta", "did you mean 'alphabeta'?");
    shell_refuses("plymark run -g ranked:frist=1 -d 3", "did you mean 'first'?");
    shell_refuses("plymark run -g iid -d 3 -a ybwc:base=orderd", "did you mean 'ordered'?");
    shell_refuses("plymark run -g iid -d 3 --pin core", "did you mean 'cores'?");
    shell_refuses("plymark run -g iid -d 3 --format md", "markdown");
    shell_refuses("plymark run -g iid -d 2-8", "did you mean '2..8'?");
}

Test(plan, bad_values_are_refused)
{
    shell_refuses("plymark run", "nothing to run");
    shell_refuses("plymark run -g iid", "needs a depth");
    shell_refuses("plymark run -g iid -d end", "has no end");
    shell_refuses("plymark run -g iid -d 8..2", "backwards");
    shell_refuses("plymark run -g iid -d 2..", "bad range");
    shell_refuses("plymark run -g iid -d 2...8", "bad range");
    shell_refuses("plymark run -g iid -d 2..8+0", "step");
    shell_refuses("plymark run -g iid -d '0..8*2'", "start above 0");
    shell_refuses("plymark run -g connect4 -d 2..end", "cannot end a range");
    shell_refuses("plymark run -g iid -d 2.5", "whole number");
    shell_refuses("plymark run -g ranked:first=0.1..0.9 -d 2", "needs a step");
    shell_refuses("plymark run -g ranked:first=1.5 -d 2", "0 to 1");
    shell_refuses("plymark run -g ranked:first=1:first=0 -d 2", "twice");
    shell_refuses("plymark run -g ranked:first -d 2", "needs a value");
    shell_refuses("plymark run -g ranked:first=0.5,0.9 -d 2", "starts a new spec");
    shell_refuses("plymark run -g iid:vary=4 -b 4,8 -d 2", "0 to 8 children");
    shell_refuses("plymark run -g iid -d 2 -a minimax:split=2", "has no options");
    shell_refuses("plymark run -g iid -d 2 --timeout soon", "not a time");
    shell_refuses("plymark run -g iid -d 2 -s 99999999999999999999", "limits");
}

Test(plan, limits_are_named)
{
    shell_ok("plymark run -g iid -b 1 -d 128 -a minimax,ybwc:split=1 -t 2");
    shell_ok("plymark run -g iid -b 256 -d 2");
    shell_refuses("plymark run -g iid -d 129", "128");
    shell_refuses("plymark run -g iid -d 1 -b 257", "256");
    shell_refuses("plymark run -g iid -d 1 -a ybwc -t 1025", "1024");
    shell_refuses("plymark run -g iid -d 1 -s 1..10000001", "10 million");
    shell_refuses("plymark run -g iid -d 1..4 -s 1..1000000 -r 3", "10 million");
    shell_refuses("plymark run -g iid -d 2,15 -a minimax", "10^13");
    shell_refuses("plymark run -g worst -d 15", "or about");
    shell_refuses("plymark run -g iid -b 256 -d 128", "years");
}

static void assert_suite_refused(const char *yaml, const char *words)
{
    shell_write("night.yaml", yaml);
    shell_refuses("plymark run night.yaml", words);
}

Test(plan, faults_in_a_suite_are_placed)
{
    assert_suite_refused("sweeps:\n- game: iid\n  depth: 2\n- game: iid\n  algo: alpha-beta\n",
                         "night.yaml:5: unknown algorithm 'alpha-beta'; did you mean 'alphabeta'?");
    assert_suite_refused("game: iid\nseed: 2\n",
                         "night.yaml:2: unknown key 'seed'; did you mean 'seeds'?");
    assert_suite_refused("game: iid\ndepth: 2\ndepth: 3\n", "night.yaml:3: 'depth' is given twice");
    assert_suite_refused("game: iid\ndepth:\n", "night.yaml:2: 'depth' has no value");
    assert_suite_refused("game: iid\noutput: x.csv\n", "cannot set 'output'");
    assert_suite_refused("game: iid\nreps: [1, 2]\n", "one value");
    assert_suite_refused("game: [iid\ndepth: 2\n", "not valid YAML");
    assert_suite_refused("sweeps:\n\t- game: iid\n", "not tabs");
    assert_suite_refused("sweeps:\n- depth: 2\n", "night.yaml:2: the sweep has no 'game'");
    assert_suite_refused("game: iid\n---\ngame: best\n", "second document");
    assert_suite_refused("# nothing\n", "empty");
    assert_suite_refused("just words\n", "expected keys");
    assert_suite_refused("game: [[[[[[[[[[[[[[[[iid]]]]]]]]]]]]]]]]\n", "limit of 16");
    shell_refuses("head -c 1048577 /dev/zero | tr '\\0' '#' > big.yaml; plymark run big.yaml",
                  "1 MiB");
    shell_refuses("plymark run absent.yaml", "No such file");
}
