/* A Python callable as a circuit's hint. Its context is a tuple of the callable and the size of an element.
 * The callable takes a copy of the inputs and returns a buffer, so Python never sees the solver's memory. */
#include "native.h"

#include <string.h>

static PyObject *copy_of(const void *bytes, size_t len)
{
    PyObject *memory = PyObject_CallFunction(memory_type, "n", (Py_ssize_t)len);
    Py_buffer view;

    if (!memory || PyObject_GetBuffer(memory, &view, PyBUF_WRITABLE) < 0) {
        Py_XDECREF(memory);
        return NULL;
    }
    if (len > 0)
        memcpy(view.buf, bytes, len);
    PyBuffer_Release(&view);
    return memory;
}

static bool copy_from(void *out, size_t len, PyObject *buffer)
{
    Py_buffer view;

    if (PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE) < 0)
        return false;

    const bool fits = (size_t)view.len == len;
    if (fits)
        memcpy(out, view.buf, len);
    PyBuffer_Release(&view);
    if (!fits)
        PyErr_SetString(PyExc_ValueError, "a hint gave the wrong number of bytes");
    return fits;
}

/* It runs on the thread that called the solver, so an exception stays set until that call returns. */
thimble_status run_hint(void *context, void *out, size_t out_count, const void *in, size_t in_count)
{
    const PyGILState_STATE state = PyGILState_Ensure();
    PyObject *callable, *inputs = NULL;
    Py_ssize_t size = 0;

    if (PyArg_ParseTuple(context, "On", &callable, &size))
        inputs = copy_of(in, in_count * (size_t)size);

    PyObject *outputs = inputs ? PyObject_CallFunctionObjArgs(callable, inputs, NULL) : NULL;
    const bool ok = outputs && copy_from(out, out_count * (size_t)size, outputs);

    Py_XDECREF(outputs);
    Py_XDECREF(inputs);
    PyGILState_Release(state);
    return ok ? THIMBLE_OK : THIMBLE_ERR_CANCELLED;
}
