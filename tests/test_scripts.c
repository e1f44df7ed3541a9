/* The scripts, in a stand-in for the checkout whose set-up and build do nothing. */
#include "tests/support/shell.h"

static void checkout_make(void)
{
    shell_ok("mkdir scripts; cp '%s'/scripts/{bench,test} scripts", PLYMARK_SOURCE_DIR);
    shell_write("scripts/setup.sh", "root=$PWD build_dir='" PLYMARK_BINARY_DIR "'\n"
                                    "build_packages=() report_packages=() test_packages=()\n"
                                    "install_packages() { :; }\n"
                                    "build() { touch built; }\n");
}

TestSuite(scripts, .timeout = 120, .init = checkout_make, .fini = shell_clean);

Test(scripts, bench_replaces_the_last_run_unless_it_is_resumed)
{
    shell_write("own.yaml", "{game: iid, depth: 2}");
    shell_ok("scripts/bench own.yaml -s 1 && scripts/bench own.yaml -s 2");
    shell_ok("scripts/bench own.yaml -s 3 --resume");
    cr_assert_str_eq(csv_column(shell_ok("cat results/latest/runs.csv"), "seed"), "2 3");
    cr_assert_str_eq(csv_cell(shell_ok("cat results/latest/summary.csv"), 0, "problems"), "2");
}

Test(scripts, help_builds_nothing)
{
    assert_has(shell_ok("scripts/bench --help"), "--resume");
    assert_has(shell_ok("scripts/test -h"), "Usage: scripts/test");
    shell_ok("test ! -e built");
}
