#include "bench/records/numeral.h"
#include "bench/records/run_reader.h"
#include "bench/records/run_writer.h"
#include "tests/support/shell.h"

TestSuite(csv, .timeout = 60, .fini = shell_clean);

static const char *const awkward[] = {
    "=1+1", "-5", "+x", "@a", "'quoted", "a,\"b\";c", "two\nlines", " spaced ", "\xce\xb1\xce\xb2",
    "NA"};

static bool id_compare(void *context, const run_row *row, ply_error *error)
{
    (void)error;
    cr_assert_str_eq(row->position_id, awkward[(*(int *)context)++]);
    return true;
}

Test(csv, users_text_stays_text_and_comes_back_the_same)
{
    const int count = sizeof awkward / sizeof *awkward;
    shell_ok("true");
    run_row row;
    columns_clear(run_columns, &row);
    row.game = row.algo = "x";
    row.threads = 1;
    row.clock = CLOCK_REAL;
    row.status = STATUS_SKIPPED;
    run_writer writer;
    ply_error error;
    cr_assert(run_writer_claim(&writer, "runs.csv", false, &error));
    cr_assert(run_writer_begin(&writer, (run_extent){0}, &error));
    for (int i = 0; i < count; i++) {
        row.position_id = awkward[i];
        cr_assert(run_writer_add(&writer, &row, &error));
    }
    cr_assert(run_writer_close(&writer, &error));

    assert_has(csv_column(shell_ok("cat runs.csv"), "position_id"), "'=1+1 -5 '+x '@a ''quoted a,");
    int read = 0;
    cr_assert(runs_read("runs.csv", id_compare, &read, &error), "%s", error.message);
    cr_assert_eq(read, count);
}

static const char *clean_summary(void)
{
    return shell_ok("plymark run -g iid,connect4:opening=3 -a minimax,ordered,ybwc -t 2 -d 3 -s "
                    "1..3 -o clean.csv");
}

Test(csv, files_as_people_save_them_give_the_same_summary)
{
    static const char *const changes[] = {
        "printf '\\xef\\xbb\\xbf'; sed 's/$/\\r/' clean.csv",
        "tr '\\n' '\\r' < clean.csv",
        "sed -E 's/,/;/g; s/;([0-9]+)\\.([0-9]+);/;\\1,\\2;/g' clean.csv",
        "tr , '\\t' < clean.csv",
        "sed 's/[^,]*/\"&\"/g' clean.csv",
        "sed 's/,,/,NA,/g; s/,,/,NA,/g' clean.csv",
        "sed -E 's/,([0-9]+),/,\\1.0,/g' clean.csv",
        "awk '{print (NR > 1 ? NR : \"\") \",\" $0 \",note\"}' clean.csv",
        "awk -F, -v OFS=, '{t = $4; $4 = $26; $26 = t; print}' clean.csv",
        "echo 'My \"runs, by game'; echo; sed 'G; 3a,,,,' clean.csv",
        "head -n 5 clean.csv; sed '2,5d; 1s/.*/\\U&/' clean.csv",
        "head -c -1 clean.csv",
    };
    const char *summary = clean_summary();
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
        cr_expect_str_eq(shell("{ %s; } | plymark summary -", changes[i]).out, summary, "%s",
                         changes[i]);
}

Test(csv, damage_is_named_with_its_line)
{
    clean_summary();
    shell_refuses("cut -d, -f1-25,27- clean.csv > bad.csv; plymark summary bad.csv",
                  "bad.csv:1: the column 'leaves' of a runs CSV is missing");
    shell_refuses("sed '3s/,8,3,/,eight,3,/' clean.csv | plymark summary -",
                  ":3: column 'branching'");
    shell_refuses("sed '3s/,ok,/,okk,/' clean.csv | plymark summary -", "did you mean 'ok'?");
    shell_refuses("sed '4s/,iid,/,\"iid,/' clean.csv | plymark summary -",
                  ":4: a quote is never closed");
    shell_refuses("head -c -80 clean.csv | plymark summary -", "where the header has 48");
    shell_refuses("sed '2s/^1/2/' clean.csv | plymark summary -", "later plymark");
    shell_refuses("sed -E 's/(opening=3,,,)[0-9]+/\\14.45E+12/' clean.csv | plymark summary -",
                  "rounded");
    shell_refuses("iconv -t UTF-16 clean.csv | plymark summary -", "UTF-16");
    shell_refuses("echo a,b | plymark summary -", "not a runs CSV");
    shell_refuses("head -c 16777217 /dev/zero | tr '\\0' x | plymark summary -", "16 MiB");
    shell_refuses("plymark summary .", "Is a directory");
}

static int64_t integer_or_zero(const char *cell)
{
    char text[32];
    snprintf(text, sizeof text, "%s", cell);
    int64_t value;
    ply_error error;
    return numeral_read_integer(text, &value, &error) ? value : 0;
}

Test(csv, integers_that_may_have_lost_digits_are_refused)
{
    cr_assert_eq(integer_or_zero("1e+05"), 100000);
    cr_assert_eq(integer_or_zero("8,00"), 8);
    cr_assert_eq(integer_or_zero("9007199254740993"), 9007199254740993);
    cr_assert_eq(integer_or_zero("1.23457E+11"), 0);
    cr_assert_eq(integer_or_zero("1,000"), 0);
    cr_assert_eq(integer_or_zero("1.234.567"), 0);
    cr_assert_eq(integer_or_zero("2.5"), 0);
}
