/* A function of the library, called as its signature says. What a call borrows, it holds from before the GIL
 * is released until after it is taken back, and no longer: not even a traceback keeps a buffer pinned. */
#include "native.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef union {
    void *pointer;
    uint64_t number;
} word;

/* The result and each parameter are a letter. Results: v void, s status, c string, ? bool, i int32_t,
 * q uint64_t, z size_t. Parameters:
 *   r, w        a pointer that is read, or written: a buffer, a handle or NULL
 *   R, W        the same two, followed by the buffer's length
 *   t           a table of pointers that are read: a tuple
 *   o           where a new object goes: a handle
 *   n           where a name goes: a list, to which it is appended
 *   h           a thimble_hint and its context: a tuple as hint.c describes, which the caller keeps alive
 *   x           a thimble_exec: a dictionary of options
 *   ?, i, u, q, z   bool, int32_t, uint32_t, uint64_t, size_t */
typedef struct {
    const char *name;
    char result;
    const char *parameters;
    void (*call)(word *result, any_function f, const word *a);
} signature;

#include "signatures.inc"

typedef struct {
    PyObject ob_base;
    any_function address;
    const signature *signature;
    PyObject *error_for;
    int holds_gil;
} function;

typedef struct {
    Py_buffer view;
    handle *handle;
} loan;

typedef struct {
    word words[MAX_WORDS];
    size_t word_count;
    loan *loans;
    size_t loan_count;
    void **table;
    PyObject *names;
    const char *name;
    watch watch;
} frame;

/* ---- Arguments ---- */

static bool borrow(frame *f, void **pointer, PyObject *object, bool writes)
{
    loan *l = &f->loans[f->loan_count];

    *l = (loan){0};
    if (Py_IS_TYPE(object, (PyTypeObject *)handle_type)) {
        if (!handle_borrow((handle *)object, writes))
            return false;
        l->handle = (handle *)object;
    } else if (object != null_pointer &&
               PyObject_GetBuffer(object, &l->view, writes ? PyBUF_WRITABLE : PyBUF_SIMPLE) < 0) {
        return false;
    }
    *pointer = l->handle ? l->handle->pointer : l->view.buf;
    f->loan_count++;
    return true;
}

static bool borrow_table(frame *f, PyObject *tuple)
{
    const Py_ssize_t count = PyTuple_Size(tuple);

    if (count < 0)
        return false;
    f->table = PyMem_Calloc((size_t)count, sizeof *f->table);
    loan *loans = PyMem_Realloc(f->loans, (MAX_WORDS + (size_t)count) * sizeof *loans);
    f->loans = loans ? loans : f->loans;
    if (!f->table || !loans)
        return PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < count; i++) {
        if (!borrow(f, &f->table[i], PyTuple_GetItem(tuple, i), false))
            return false;
    }
    return true;
}

static bool read_argument(frame *f, char kind, PyObject *object)
{
    word *w = &f->words[f->word_count++];

    switch (kind) {
    case 'r':
    case 'w':
        return borrow(f, &w->pointer, object, kind == 'w');
    case 'R':
    case 'W':
        if (!borrow(f, &w->pointer, object, kind == 'W'))
            return false;
        f->words[f->word_count++].number = (uint64_t)f->loans[f->loan_count - 1].view.len;
        return true;
    case 't':
        if (!borrow_table(f, object))
            return false;
        w->pointer = f->table;
        return true;
    case 'o':
        w->pointer = &((handle *)object)->pointer;
        return true;
    case 'n':
        f->names = object;
        w->pointer = &f->name;
        return true;
    case 'h':
        w->pointer = (void *)run_hint;
        f->words[f->word_count++].pointer = object;
        return true;
    case 'x':
        w->pointer = &f->watch.exec;
        return watch_begin(&f->watch, object);
    case '?':
        return read_unsigned(&w->number, object, 1);
    case 'i':
        return read_unsigned(&w->number, object, INT32_MAX);
    case 'u':
        return read_unsigned(&w->number, object, UINT32_MAX);
    case 'z':
        return read_unsigned(&w->number, object, SIZE_MAX);
    default:
        return read_unsigned(&w->number, object, UINT64_MAX);
    }
}

static void give_back(frame *f)
{
    for (size_t i = 0; i < f->loan_count; i++) {
        if (f->loans[i].handle)
            handle_give_back(f->loans[i].handle);
        PyBuffer_Release(&f->loans[i].view);
    }
    PyMem_Free(f->loans);
    PyMem_Free(f->table);
}

/* ---- Calls ---- */

static PyObject *raise_status(const function *self, thimble_status status)
{
    PyObject *error =
        PyObject_CallFunction(self->error_for, "is", (int)status, thimble_status_message(status));

    if (error) {
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
        Py_DECREF(error);
    }
    return NULL;
}

static PyObject *to_python(const function *self, word result)
{
    switch (self->signature->result) {
    case 's':
        return result.number == THIMBLE_OK ? Py_NewRef(Py_None) : raise_status(self, (int32_t)result.number);
    case 'c':
        return Py_BuildValue("z", result.pointer);
    case '?':
        return PyBool_FromLong((long)result.number);
    case 'i':
        return PyLong_FromLong((int32_t)result.number);
    case 'q':
        return PyLong_FromUnsignedLongLong(result.number);
    case 'z':
        return PyLong_FromSize_t((size_t)result.number);
    default:
        Py_RETURN_NONE;
    }
}

static bool give_name(const frame *f)
{
    if (!f->name)
        return true;

    PyObject *name = PyUnicode_FromString(f->name);
    const bool ok = name && PyList_Append(f->names, name) == 0;
    Py_XDECREF(name);
    return ok;
}

static PyObject *function_call(function *self, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    const signature *s = self->signature;
    const Py_ssize_t count = (Py_ssize_t)strlen(s->parameters);
    word result = {0};

    if (PyTuple_Size(arguments) != count)
        return PyErr_Format(PyExc_TypeError, "%s takes %zd arguments", s->name, count);

    frame f = {.loans = PyMem_Malloc(MAX_WORDS * sizeof(loan))};
    if (!f.loans)
        return PyErr_NoMemory();

    bool ok = true;
    for (Py_ssize_t i = 0; ok && i < count; i++)
        ok = read_argument(&f, s->parameters[i], PyTuple_GetItem(arguments, i));
    if (ok) {
        PyThreadState *thread = self->holds_gil ? NULL : PyEval_SaveThread();

        s->call(&result, self->address, f.words);
        if (thread)
            PyEval_RestoreThread(thread);
        ok = !PyErr_Occurred(); /* which a hint leaves set */
    }
    give_back(&f);
    return ok && watch_end(&f.watch) && give_name(&f) ? to_python(self, result) : NULL;
}

/* ---- The type ---- */

/* In the file that has thimble_version: this module, or the system's library. */
static any_function find_symbol(const char *symbol)
{
    Dl_info info;
    void *library =
        dladdr((void *)thimble_version, &info) ? dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : NULL;

    if (!library)
        return NULL;

    void *address = dlsym(library, symbol);
    dlclose(library);
    return (any_function)address;
}

static int compare_names(const void *name, const void *entry)
{
    return strcmp(name, ((const signature *)entry)->name);
}

static PyObject *function_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    const char *symbol, *name;
    PyObject *error_for;
    int holds_gil;

    if (!PyArg_ParseTuple(arguments, "ssOp", &symbol, &name, &error_for, &holds_gil))
        return NULL;

    const signature *s =
        bsearch(name, signatures, sizeof signatures / sizeof *signatures, sizeof *signatures, compare_names);
    const any_function address = s ? find_symbol(symbol) : NULL;
    if (!address)
        return PyErr_Format(PyExc_AttributeError, "this build of thimble has no function %s", symbol);

    function *self = (function *)PyType_GenericAlloc(type, 0);
    if (self) {
        self->address = address;
        self->signature = s;
        self->error_for = Py_NewRef(error_for);
        self->holds_gil = holds_gil;
    }
    return (PyObject *)self;
}

static void function_free(function *self)
{
    Py_DECREF(self->error_for);
    free_instance((PyObject *)self);
}

any_function function_address(PyObject *self)
{
    return ((function *)self)->address;
}

static PyType_Slot slots[] = {
    {Py_tp_new, function_new}, {Py_tp_dealloc, function_free}, {Py_tp_call, function_call}, {0}};

PyType_Spec function_spec = {"thimble._native.Function", sizeof(function), 0, Py_TPFLAGS_DEFAULT, slots};
