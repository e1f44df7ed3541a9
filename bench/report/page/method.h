/* The end of the page: how and where the rows were measured, and what their names mean. */
#ifndef BENCH_REPORT_PAGE_METHOD_H
#define BENCH_REPORT_PAGE_METHOD_H

#include "bench/report/page/page.h"

void method_write(const page *page, FILE *out);

#endif
