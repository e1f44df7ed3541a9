#include "tests/support/shell.h"

TestSuite(fuzz, .timeout = 120, .fini = shell_clean);

/* A target without inputs fails too, since its pattern is then no file. */
Test(fuzz, every_target_passes_its_kept_inputs)
{
    const char *replayed = shell_ok("cd '%s/tests/fuzz' && for source in *.c; do "
                                    "name=${source%%.c}; echo $name; "
                                    "'%s/tests/fuzz/'fuzz_$name inputs/$name/* || exit; done",
                                    PLYMARK_SOURCE_DIR, PLYMARK_BINARY_DIR);
    assert_has(replayed, "trees");
}
