/* Many threads make the program's first calls at once, so that under dispatch they all choose the vectors. For
 * ThreadSanitizer. Usage: first_calls EXPECTED_BACKEND */
#define _DEFAULT_SOURCE /* NOLINT: for barriers */
#include <diagops.h>

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { THREADS = 16, N = 100 };

typedef struct {
    pthread_t thread;
    bool asks_first; /* for the back end, before it makes a call */
    bool right;
    float matrix[N][N];
} worker;

static pthread_barrier_t start;
static const char *expected;

static bool backend_is_right(void) {
    return strcmp(diagops_backend(), expected) == 0;
}

static bool triangle_is_right(float matrix[N][N]) {
    bool right = diagops_tri_f32(&matrix[0][0], diagops_row_major(N, N), 0) == DIAGOPS_OK;
    for (int i = 0; i < N; ++i)
        for (int j = 0; j < N; ++j) right = right && matrix[i][j] == (j <= i ? 1.0F : 0.0F);
    return right;
}

static void *work(void *argument) {
    worker *const self = argument;
    pthread_barrier_wait(&start);
    self->right = (!self->asks_first || backend_is_right()) && triangle_is_right(self->matrix) && backend_is_right();
    return NULL;
}

int main(int argc, char **argv) {
    static worker workers[THREADS];
    if (argc != 2 || pthread_barrier_init(&start, NULL, THREADS) != 0) return 2;
    expected = argv[1];
    for (int n = 0; n < THREADS; ++n) {
        workers[n].asks_first = n % 2 == 0;
        if (pthread_create(&workers[n].thread, NULL, work, &workers[n]) != 0) return 2;
    }
    int wrong = 0;
    for (int n = 0; n < THREADS; ++n) wrong += pthread_join(workers[n].thread, NULL) != 0 || !workers[n].right;
    if (wrong) printf("%d threads were wrong, on %s\n", wrong, diagops_backend());
    return wrong > 0;
}
