/* Deliberate leaks of a product of secrets, which show that the checks can fail. */
#ifndef THIMBLE_TEST_CT_PLANTED_H
#define THIMBLE_TEST_CT_PLANTED_H

/* For Valgrind and traces.py. */
void planted_branch(void);
void planted_index(void);

/* For divisions.py, since neither of those minds a division. */
void planted_division(void);

#endif
