#include "tests/fuzz/support/positions.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_positions("othello", data, size);
}
