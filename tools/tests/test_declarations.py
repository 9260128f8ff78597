from pathlib import Path

import pytest

from thimble_gen.declarations import (
    Array,
    Enum,
    Function,
    HeaderError,
    Macro,
    Pointer,
    Signature,
    Struct,
    Typedef,
    parse,
)


def read(body):
    return parse(f"/* A header. */\n#ifndef GUARD\n#define GUARD\n\n{body}\n#endif\n", Path("one.h"))


def test_functions_keep_their_marks_and_their_parameters_in_order():
    header = read("""\
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_sum(point **out, const point *const *terms,
            const uint8_t seed[SEED_BYTES], unsigned n);
const char *thimble_hook(void);""")
    exported, hook = header.declarations
    assert list(header.exports) == ["thimble_sum"]
    assert exported.must_use
    assert exported.signature.result == "thimble_status"
    assert list(exported.signature.parameters.items()) == [
        ("out", Pointer(Pointer("point"))),
        ("terms", Pointer(Pointer("point", is_const=True), is_const=True)),
        ("seed", Pointer("uint8_t", is_const=True, length="SEED_BYTES")),
        ("n", "unsigned"),
    ]
    assert hook == Function("thimble_hook", Signature(Pointer("char", is_const=True), {}))


def test_types():
    table, handle, alias, worker = read("""\
typedef struct table {
    /** Braces { and } in a comment; */
    point rows[ROWS][16], *next, last;
    bool (*call)(void *context);
} table;
typedef struct handle handle;
typedef fr fp;
typedef void (*worker)(void);""").declarations
    assert table.members == {
        "rows": Array(Array("point", "16"), "ROWS"),
        "next": Pointer("point"),
        "last": "point",
        "call": Signature("bool", {"context": Pointer("void")}),
    }
    assert handle == Struct("handle", None)
    assert alias == Typedef("fp", "fr")
    assert worker == Typedef("worker", Signature("void", {}))


def test_constants_belong_to_the_typedef_just_before_them():
    header = read("""\
#define VERSION "1.0"
typedef int32_t order;
enum {
    NATURAL = 0, /* first, = plain */
    REVERSED = -1
};
enum { BYTES = 32 };""")
    assert header.declarations == [
        Macro("VERSION", '"1.0"'),
        Typedef("order", "int32_t"),
        Enum({"NATURAL": "0", "REVERSED": "-1"}, "order"),
        Enum({"BYTES": "32"}),
    ]
    assert header.enumerations == {"order"}


@pytest.mark.parametrize(
    "body",
    [
        "THIMBLE_API void f(void)",
        "THIMBLE_API void f(void)\nTHIMBLE_API void g(void);",
        "THIMBLE_API void f();",
        "THIMBLE_API void f(size_t);",
        "THIMBLE_API void f(unsigned long);",
        "THIMBLE_API void f(const char *format, ...);",
        "THIMBLE_API void f(void (*call)(int a, int b));",
        "THIMBLE_API void f(void) __attribute__((pure));",
        "static inline int f(void) { return 0; }",
        "extern int x;",
        "enum { A, B };",
        "typedef int a, b;",
        "typedef union u { int a; } u;",
        "typedef struct s { unsigned a : 1; } s;",
        "#define TWICE(x) (2 * (x))",
        "#pragma pack(1)",
        "#ifdef EXTRA\nTHIMBLE_API void f(void);\n#endif",
    ],
)
def test_what_it_cannot_read_is_an_error_and_is_not_skipped(body):
    with pytest.raises(HeaderError, match=r"^one\.h: "):
        read(f"THIMBLE_API void before(void);\n{body}\nTHIMBLE_API void after(void);")


def test_a_header_needs_its_comment_and_guard():
    with pytest.raises(HeaderError, match="include guard"):
        parse("int f(void);\n", Path("one.h"))
