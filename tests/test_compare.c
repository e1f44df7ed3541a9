#include "tests/support/shell.h"

TestSuite(compare, .timeout = 120, .fini = shell_clean);

#define CASE " -g best -b 4 -d 2 --pin none "

/* A stand-in for a build, which reports a stored row as often as it is asked to. Its searches take
 * 5 ms, unless the awk statements say otherwise; so no test depends on a real time. */
static void build_fake(const char *name, const char *statements)
{
    shell_ok("[ -e row.csv ] || plymark run" CASE "> row.csv");
    shell_write("statements", statements);
    shell_ok("{ echo '#!/bin/sh'; echo \"exec awk -F, -v OFS=, -v reps=\\$5 -f $PWD/%s.awk "
             "$PWD/row.csv\"; } > %s; chmod +x %s",
             name, name, name);
    shell_ok("{ echo 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }"
             "NR > 1 { $at[\"cpu_ns\"] = $at[\"wall_ns\"] = 5000000 } {'; cat statements; "
             "echo '} NR == 1 { print; next } "
             "{ for (r = 1; r <= reps; r++) { $at[\"rep\"] = r; print } }'; } > %s.awk",
             name);
}

static void script_write(const char *name, const char *body)
{
    shell_ok("printf '#!/bin/sh\\n%%s\\n' '%s' > %s; chmod +x %s", body, name, name);
}

Test(compare, repeats_short_cases_and_keeps_the_samples)
{
    build_fake("old", "");
    build_fake("new", "if (NR > 1) { $at[\"cpu_ns\"] = 5500000; $at[\"leaves\"] = 14 }");
    shell_result result = shell("plymark compare ./old ./new -o samples.csv" CASE);
    cr_assert_eq(result.status, 1, "%s", result.err);
    cr_assert_str_eq(csv_column(result.out, "verdict"), "slower");
    cr_assert_str_eq(csv_column(result.out, "ratio_low"), "1.1");
    cr_assert_str_eq(csv_column(result.out, "reps"), "5");
    const char *samples = shell_ok("cat samples.csv");
    cr_assert_eq(csv_rows(samples), 20);
    cr_assert_eq(csv_number(samples, 19, "new_sample"), 27500000);
    const char *table = shell_ok("plymark compare ./old ./new --tolerance 25%% "
                                 "--format markdown" CASE);
    assert_has(table, "| 1.100 | 1.100-1.100 |    20 | +100.0% | pass");
    shell_refuses("plymark compare ./old ./new -o samples.csv" CASE, "--force");
}

Test(compare, a_different_value_fails_however_fast)
{
    build_fake("old", "");
    build_fake("new", "if (NR > 1) { $at[\"cpu_ns\"] = 1000; $at[\"value\"] = 77 }");
    shell_result result = shell("plymark compare ./old ./new" CASE);
    cr_assert_eq(result.status, 1);
    cr_assert_str_eq(csv_column(result.out, "verdict"), "wrong");
    assert_has(result.out, "-> 77");
}

Test(compare, reads_releases_with_more_or_fewer_columns)
{
    build_fake("old", "line = $1; for (i = 2; i <= at[\"wall_ns\"]; i++) line = line \",\" $i; "
                      "$0 = line");
    build_fake("new", "$(NF + 1) = \"later\"");
    const char *csv = shell_ok("plymark compare ./old ./new" CASE);
    cr_assert_str_eq(csv_column(csv, "measure"), "wall_ns");
    cr_assert_str_eq(csv_column(csv, "ratio"), "1");
}

Test(compare, ticks_are_compared_exactly_through_a_suite)
{
    shell_ok("mkdir 'a b'; echo 4453 > 'a b/$(p)'");
    shell_write("a b/s.yaml", "defaults: {clock: virtual, depth: 3, algo: ybwc, threads: 3}\n"
                              "sweeps:\n"
                              "- {game: connect4, positions: '$(p)'}\n"
                              "- {game: 'chess:opening=4', seeds: 1..3}\n"
                              "- {game: tree, position: '1 2 3 4', branching: 2}\n");
    const char *csv = shell_ok("plymark compare plymark plymark 'a b/s.yaml'");
    cr_assert_str_eq(csv_column(csv, "problems"), "1 3 1");
    cr_assert_str_eq(csv_column(csv, "ratio"), "1 1 1");
}

Test(compare, gates_a_plugin)
{
    shell_ok("cp '%s/examples/nim.c' a.c; sed 's/PLY_LOSS/PLY_WIN/' a.c > b.c; for n in a b; do "
             "'%s' -w -shared -fPIC -I'%s/include/plymark' $n.c -o $n.so || exit; done",
             PLYMARK_SOURCE_DIR, PLYMARK_C_COMPILER, PLYMARK_BINARY_DIR);
    const char *command = "plymark compare --position 1 -d end --clock virtual --old-game a.so";
    shell_ok("%s --new-game ./a.so", command);
    cr_assert_str_eq(csv_column(shell("%s --new-game b.so", command).out, "verdict"), "wrong");
    cr_assert_eq(shell("%s --new-game none.so", command).status, 2);
}

Test(compare, reports_a_crash_with_its_stderr)
{
    build_fake("old", "");
    script_write("crash", "echo last words >&2; kill -KILL $$");
    shell_result result = shell("plymark compare ./old ./crash" CASE);
    cr_assert_eq(result.status, 1);
    cr_assert_str_eq(csv_column(result.out, "verdict"), "failed");
    assert_has(result.err, "last words");
    shell_refuses("plymark compare ./crash ./old" CASE, "last words");
    shell_refuses("plymark compare ./old true" CASE, "not a runs CSV");
    shell_refuses("plymark compare ./old ./none" CASE, "cannot run ./none");
}

/* The lock is free only once the wrapper's own child has gone too. */
#define HANG "echo stuck >&2; flock lock sh -c \"touch began; sleep 100\""
#define ASSERT_ALL_ENDED() shell_ok("flock -w 20 lock true")

Test(compare, ends_a_build_that_hangs)
{
    build_fake("old", "");
    script_write("hang", HANG);
    shell_result result = shell("plymark compare ./old ./hang --timeout 1ms" CASE);
    cr_assert_eq(result.status, 1);
    assert_has(result.out, "hung");
    assert_has(result.err, "stuck");
    ASSERT_ALL_ENDED();
}

Test(compare, a_budget_or_an_interrupt_leaves_cases_inconclusive)
{
    script_write("hang", HANG);
    shell_result result = shell("plymark compare ./hang ./hang --budget 50ms" CASE);
    cr_assert_eq(result.status, 3);
    cr_assert_str_eq(csv_column(result.out, "verdict"), "inconclusive");
    ASSERT_ALL_ENDED();
    result = shell("rm -f began; plymark compare ./hang ./hang" CASE "& "
                   "until [ -e began ]; do sleep 0.01; done; kill -INT $!; wait $!");
    cr_assert_eq(result.status, 130);
    ASSERT_ALL_ENDED();
}

Test(compare, refuses_what_it_cannot_compare)
{
    shell_refuses("plymark compare a" CASE, "OLD and NEW");
    shell_refuses("plymark compare --old-game a.so -d 2", "go together");
    shell_refuses("plymark compare a b --tolerance 0.05" CASE, "could mean 5%");
    shell_refuses("plymark compare a b -g chess --movetime 1s", "give a depth");
    cr_assert_null(strstr(shell_ok("plymark compare --help"), "--movetime"));
    shell_refuses("echo 44 | plymark compare a b -g connect4 -d 2 --positions -", "in a file");
}
