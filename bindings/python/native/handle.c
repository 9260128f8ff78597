/* An object on the library's heap. It is freed once it is closed and no call is using it. A conflict between
 * calls raises, since waiting would deadlock a progress callback or a signal's handler. */
#include "native.h"

static PyObject *handle_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    PyObject *function;

    if (!PyArg_ParseTuple(arguments, "O!", function_type, &function))
        return NULL;

    handle *self = (handle *)PyType_GenericAlloc(type, 0);
    if (self)
        self->free = (void (*)(void *))function_address(function);
    return (PyObject *)self;
}

static void free_if_done(handle *h)
{
    if (h->is_closed && h->users == 0) {
        h->free(h->pointer);
        h->pointer = NULL;
    }
}

bool handle_borrow(handle *h, bool is_exclusive)
{
    if (h->is_closed) {
        PyErr_SetString(PyExc_ValueError, "the object is closed");
        return false;
    }
    if (h->users > 0 && (is_exclusive || h->is_exclusive)) {
        PyErr_SetString(PyExc_RuntimeError,
                        "the object is in use by another call, and one of the two changes it");
        return false;
    }
    h->users++;
    h->is_exclusive = is_exclusive;
    Py_INCREF((PyObject *)h);
    return true;
}

void handle_give_back(handle *h)
{
    h->users--;
    free_if_done(h);
    Py_DECREF((PyObject *)h);
}

static PyObject *handle_close(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    ((handle *)self)->is_closed = true;
    free_if_done((handle *)self);
    Py_RETURN_NONE;
}

static void handle_free(handle *self)
{
    self->free(self->pointer);
    free_instance((PyObject *)self);
}

static PyMethodDef methods[] = {{"close", handle_close, METH_NOARGS, NULL}, {0}};
static PyType_Slot slots[] = {
    {Py_tp_new, handle_new}, {Py_tp_dealloc, handle_free}, {Py_tp_methods, methods}, {0}};

PyType_Spec handle_spec = {"thimble._native.Handle", sizeof(handle), 0, Py_TPFLAGS_DEFAULT, slots};
