/* thimble._native: what Python cannot do for itself. Nothing here knows a curve; _native.pyi has the
 * contracts. Every function but run_hint needs the GIL, which also guards the members of a handle. */
#ifndef THIMBLE_PYTHON_NATIVE_H
#define THIMBLE_PYTHON_NATIVE_H

#define Py_LIMITED_API 0x030b0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <thimble/thimble.h>

/* ---- module.c ---- */

extern PyObject *function_type, *handle_type, *memory_type, *null_pointer, *main_thread;

/* Frees an instance of one of the module's types. */
void free_instance(PyObject *self);

/* Reads an integer from 0 to most, or raises. */
bool read_unsigned(uint64_t *out, PyObject *value, uint64_t most);

/* ---- memory.c ---- */

extern PyType_Spec memory_spec;

PyObject *address_of(PyObject *module, PyObject *buffer);
PyObject *first_unreduced(PyObject *module, PyObject *arguments);

/* ---- function.c ---- */

typedef void (*any_function)(void);

extern PyType_Spec function_spec;

any_function function_address(PyObject *function);

/* ---- handle.c ---- */

typedef struct {
    PyObject ob_base;
    void *pointer;
    void (*free)(void *pointer);
    Py_ssize_t users; /* the calls that are under way */
    bool is_exclusive, is_closed;
} handle;

extern PyType_Spec handle_spec;

/* Lends the object to a call, or raises. */
bool handle_borrow(handle *h, bool is_exclusive);
void handle_give_back(handle *h);

/* ---- hint.c ---- */

thimble_status run_hint(void *context, void *out, size_t out_count, const void *in, size_t in_count);

/* ---- watch.c ---- */

/* A thimble_exec whose progress callback reports to Python, and looks out for signals. */
typedef struct {
    thimble_exec exec;
    PyObject *progress;
    unsigned long caller;
    double last_look;
    PyObject *error_type, *error, *traceback;
} watch;

/* Fills a zeroed watch from a dictionary of options, which must outlive the call; or raises. */
bool watch_begin(watch *w, PyObject *options);

/* Raises what the callback or a signal's handler did, if anything, and then returns false. */
bool watch_end(watch *w);

#endif
