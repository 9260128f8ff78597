/* The options of a long call, its progress and its cancellation. */
#include "native.h"

#include <time.h>

/* Taking the GIL can mean waiting for another thread, so signals are looked for no more often than this. */
static const double SECONDS_BETWEEN_LOOKS = 0.02;

static double now(void)
{
    struct timespec t;

    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)t.tv_sec + 1e-9 * (double)t.tv_nsec;
}

static bool tell_python(const watch *w, uint64_t done, uint64_t total)
{
    if (PyErr_CheckSignals() < 0)
        return false;
    if (!w->progress)
        return true;

    PyObject *answer =
        PyObject_CallFunction(w->progress, "KK", (unsigned long long)done, (unsigned long long)total);
    const bool goes_on = answer && (answer == Py_None || PyObject_IsTrue(answer) == 1);
    Py_XDECREF(answer);
    return goes_on;
}

/* Runs without the GIL, on any of the call's threads but one at a time. */
static bool report(void *context, uint64_t done, uint64_t total)
{
    watch *w = context;

    if (!w->progress) {
        if (PyThread_get_thread_ident() != w->caller || now() - w->last_look < SECONDS_BETWEEN_LOOKS)
            return true;
        w->last_look = now();
    }

    const PyGILState_STATE state = PyGILState_Ensure();
    const bool goes_on = tell_python(w, done, total);
    if (!goes_on)
        PyErr_Fetch(&w->error_type, &w->error, &w->traceback);
    PyGILState_Release(state);
    return goes_on;
}

static bool read_option(watch *w, PyObject *name, PyObject *value)
{
    uint64_t number = 0;

    if (PyUnicode_CompareWithASCIIString(name, "threads") == 0) {
        if (value != Py_None && !read_unsigned(&number, value, UINT32_MAX))
            return false;
        w->exec.threads = (uint32_t)number;
    } else if (PyUnicode_CompareWithASCIIString(name, "memory_limit") == 0) {
        if (value != Py_None && !read_unsigned(&number, value, SIZE_MAX))
            return false;
        w->exec.memory_limit = (size_t)number;
    } else if (PyUnicode_CompareWithASCIIString(name, "progress") != 0) {
        PyErr_Format(PyExc_TypeError, "unknown option %R: expected threads, memory_limit or progress", name);
        return false;
    } else if (PyCallable_Check(value)) {
        w->progress = value;
    } else if (value != Py_None) {
        PyErr_SetString(PyExc_TypeError, "progress must be callable");
        return false;
    }
    return true;
}

bool watch_begin(watch *w, PyObject *options)
{
    PyObject *name, *value;

    for (Py_ssize_t position = 0; PyDict_Next(options, &position, &name, &value);) {
        if (!read_option(w, name, value))
            return false;
    }

    /* Asked each time, since a fork changes the answer. */
    PyObject *thread = PyObject_CallNoArgs(main_thread);
    PyObject *identifier = thread ? PyObject_GetAttrString(thread, "ident") : NULL;
    w->caller = PyThread_get_thread_ident();
    const bool hears_signals = identifier && PyLong_AsUnsignedLong(identifier) == w->caller;
    Py_XDECREF(identifier);
    Py_XDECREF(thread);

    w->last_look = now();
    w->exec.size = sizeof w->exec;
    w->exec.progress = w->progress || hears_signals ? report : NULL;
    w->exec.progress_context = w;
    return !PyErr_Occurred();
}

bool watch_end(watch *w)
{
    if (w->error_type)
        PyErr_Restore(w->error_type, w->error, w->traceback);
    return !w->error_type;
}
