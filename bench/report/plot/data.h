/* The points of a sheet, as the CSV that its script reads. */
#ifndef BENCH_REPORT_PLOT_DATA_H
#define BENCH_REPORT_PLOT_DATA_H

#include "bench/report/plot/sheet.h"

#define DATA_SUFFIX "data.csv"

/* One row per point, in the order of the panels and their series. */
void sheet_write_data(const sheet *sheet, FILE *out);

#endif
