/* Memory that never moves or changes size: its own, which it wipes, or another object's, which it pins. */
#include "native.h"

#include <string.h>

typedef struct {
    PyObject ob_base;
    Py_buffer view; /* with no obj if the memory is its own */
} memory;

static PyObject *memory_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    PyObject *length;
    uint64_t size;

    if (!PyArg_ParseTuple(arguments, "O", &length) || !read_unsigned(&size, length, PY_SSIZE_T_MAX))
        return NULL;

    memory *self = (memory *)PyType_GenericAlloc(type, 0);
    if (!self)
        return NULL;
    self->view.buf = PyMem_Calloc((size_t)size, 1);
    if (!self->view.buf) {
        Py_DECREF((PyObject *)self);
        return PyErr_NoMemory();
    }
    self->view.len = (Py_ssize_t)size;
    return (PyObject *)self;
}

static PyObject *memory_over(PyObject *type, PyObject *buffer)
{
    memory *self = (memory *)PyType_GenericAlloc((PyTypeObject *)type, 0);

    if (self && PyObject_GetBuffer(buffer, &self->view, PyBUF_SIMPLE) < 0) {
        self->view = (Py_buffer){0};
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void memory_free(memory *self)
{
    if (self->view.obj) {
        PyBuffer_Release(&self->view);
    } else {
        thimble_wipe(self->view.buf, (size_t)self->view.len);
        PyMem_Free(self->view.buf);
    }
    free_instance((PyObject *)self);
}

static int memory_export(memory *self, Py_buffer *out, int flags)
{
    return PyBuffer_FillInfo(out, (PyObject *)self, self->view.buf, self->view.len, self->view.readonly,
                             flags);
}

static PyObject *memory_nbytes(memory *self, void *Py_UNUSED(closure))
{
    return PyLong_FromSsize_t(self->view.len);
}

static PyMethodDef methods[] = {{"_over", memory_over, METH_O | METH_CLASS, NULL}, {0}};
static PyGetSetDef properties[] = {{.name = "nbytes", .get = (getter)memory_nbytes}, {0}};
static PyType_Slot slots[] = {
    {Py_tp_new, memory_new},  {Py_tp_dealloc, memory_free}, {Py_bf_getbuffer, memory_export},
    {Py_tp_methods, methods}, {Py_tp_getset, properties},   {0},
};

PyType_Spec memory_spec = {"thimble._native.Memory", sizeof(memory), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};

PyObject *address_of(PyObject *Py_UNUSED(module), PyObject *buffer)
{
    Py_buffer view;

    if (PyObject_GetBuffer(buffer, &view, PyBUF_SIMPLE) < 0)
        return NULL;

    PyObject *address = PyLong_FromVoidPtr(view.buf);
    PyBuffer_Release(&view);
    return address;
}

/* The borrow of element - modulus, with no branch on the limbs. */
static bool is_below(const char *element, const char *modulus, Py_ssize_t size)
{
    uint64_t a, b, borrow = 0;

    for (Py_ssize_t i = 0; i < size; i += sizeof a) {
        memcpy(&a, element + i, sizeof a);
        memcpy(&b, modulus + i, sizeof b);
        borrow = ((~a & b) | (~(a ^ b) & (a - b - borrow))) >> 63;
    }
    return borrow;
}

PyObject *first_unreduced(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    Py_buffer elements;
    const char *modulus;
    Py_ssize_t size, i = 0;

    if (!PyArg_ParseTuple(arguments, "y*y#", &elements, &modulus, &size))
        return NULL;

    const Py_ssize_t count = elements.len / size;
    PyThreadState *thread = PyEval_SaveThread();
    while (i < count && is_below((const char *)elements.buf + i * size, modulus, size))
        i++;
    PyEval_RestoreThread(thread);
    PyBuffer_Release(&elements);
    return i < count ? PyLong_FromSsize_t(i) : Py_NewRef(Py_None);
}
