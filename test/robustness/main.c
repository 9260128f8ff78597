/* Usage: test_robustness [NAME...]. Takes each tour whose name starts with one of these, or every tour:
 * alone, with each fault in turn; on many threads at once; and in a child that was forked in their midst. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "robustness.h"
#include "small_stack.h"

enum { MOST_CALLERS = 16, CHILD_SECONDS = 600 };

static const subject *current;
static const char *stage;
static unsigned seed;

void expect(bool holds, const char *claim, const char *file, int line)
{
    if (!holds) {
        printf("%s:%d, in %s, %s: not true: %s\nTHIMBLE_TEST_SEED=%u\n", file, line, current->name, stage,
               claim, seed);
        _exit(1);
    }
}

static uint64_t right_digest;
static atomic_size_t callers_inside;
static atomic_bool has_forked;

static void *tour_with_faults(void *refusals)
{
    const size_t before = set_faults(true);

    right_digest = take_tour(current);
    *(size_t *)refusals = set_faults(false) - before;
    return NULL;
}

static void *tour_until_fork(void *unused)
{
    callers_inside++;
    do {
        EXPECT(take_tour(current) == right_digest);
    } while (!has_forked);
    return unused;
}

static void run_alone(void *(*start)(void *), void *argument)
{
    pthread_t thread;

    EXPECT(start_on_small_stack(&thread, start, argument) == 0 && pthread_join(thread, NULL) == 0);
}

static void run_crowd_and_child(void)
{
    pthread_t threads[MOST_CALLERS];
    int status = -1;

    stage = "in a crowd";
    callers_inside = 0;
    has_forked = false;
    for (size_t i = 0; i < current->callers; i++)
        EXPECT(start_on_small_stack(&threads[i], tour_until_fork, NULL) == 0);
    do {
        usleep(rand() % 5000);
    } while (callers_inside < current->callers);

    const pid_t child = fork();
    has_forked = true;
    if (child == 0) {
        stage = "after fork";
        alarm(CHILD_SECONDS);
        run_alone(tour_until_fork, NULL);
        _exit(0);
    }
    for (size_t i = 0; i < current->callers; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0);
    EXPECT(child > 0 && waitpid(child, &status, 0) == child && status == 0);
}

static bool is_wanted(char **names)
{
    for (char **name = names; *name; name++) {
        if (strncmp(current->name, *name, strlen(*name)) == 0)
            return true;
    }
    return !*names;
}

int main(int argc, char **argv)
{
    const char *given_seed = getenv("THIMBLE_TEST_SEED");
    size_t tours = 0, refusals;

    (void)argc;
    setvbuf(stdout, NULL, _IONBF, 0);
    seed = given_seed ? (unsigned)strtoul(given_seed, NULL, 10) : (unsigned)time(NULL);
    for (const subject *const *next = subjects; (current = *next); next++) {
        if (!is_wanted(argv + 1))
            continue;
        printf("%s: ", current->name);
        srand(seed);
        stage = "preparing";
        current->prepare();
        stage = "with faults";
        run_alone(tour_with_faults, &refusals);
        run_crowd_and_child();
        printf("%zu requests refused, %zu callers at once\n", refusals, current->callers);
        tours++;
    }
    return tours == 0;
}
