/* The cases that sweeps give a problem. */
#ifndef BENCH_PLAN_CASES_H
#define BENCH_PLAN_CASES_H

#include "bench/plan/axes.h"

typedef LIST_OF(bench_case) case_list;

/* Appends the cases that the sweep gives each of its problems. */
void cases_add_sweep(case_list *cases, const axes *axes);

/* The searches of those cases, repetitions included, without listing them. */
double cases_count_sweep(const axes *axes);

/* Puts the plainest exact case first, and makes one of equal ones. */
void cases_settle(case_list *cases);

#endif
