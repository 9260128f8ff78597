#include "native.h"

PyObject *function_type, *handle_type, *memory_type, *null_pointer, *main_thread;

void free_instance(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);

    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF((PyObject *)type);
}

bool read_unsigned(uint64_t *out, PyObject *value, uint64_t most)
{
    PyObject *integer = PyNumber_Index(value);

    if (!integer)
        return false;
    *out = PyLong_AsUnsignedLongLong(integer);
    Py_DECREF(integer);
    if (!PyErr_Occurred() && *out <= most)
        return true;
    PyErr_Clear();
    PyErr_Format(PyExc_OverflowError, "expected an integer from 0 to %llu", (unsigned long long)most);
    return false;
}

static PyMethodDef functions[] = {
    {"address_of", address_of, METH_O, NULL},
    {"first_unreduced", first_unreduced, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "thimble._native", .m_size = -1,
                                 .m_methods = functions};

/* Each object stays referenced for as long as the process lives. */
static PyObject *add(PyObject *module, const char *name, PyObject *object)
{
    return PyModule_AddObjectRef(module, name, object) == 0 ? object : NULL;
}

PyMODINIT_FUNC PyInit__native(void)
{
    PyObject *threading = PyImport_ImportModule("threading");

    main_thread = threading ? PyObject_GetAttrString(threading, "main_thread") : NULL;
    Py_XDECREF(threading);

    PyObject *module = main_thread ? PyModule_Create(&definition) : NULL;
    if (module && (memory_type = add(module, "Memory", PyType_FromSpec(&memory_spec))) &&
        (function_type = add(module, "Function", PyType_FromSpec(&function_spec))) &&
        (handle_type = add(module, "Handle", PyType_FromSpec(&handle_spec))) &&
        (null_pointer = add(module, "NULL", PyObject_CallNoArgs((PyObject *)&PyBaseObject_Type))))
        return module;
    Py_XDECREF(module);
    return NULL;
}
