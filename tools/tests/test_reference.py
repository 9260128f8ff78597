import subprocess
import sys
from pathlib import Path

from thimble_gen.reference import markdown
from thimble_gen.reference.header import Entry, parse
from thimble_gen.reference.merge import changed_numbers, merge


def header(body):
    return f"/* A header. */\n#ifndef GUARD\n#define GUARD\n\n{body}\n#endif\n"


def test_a_comment_covers_the_declarations_up_to_a_blank_line():
    body = """\
/* For compilers. */
#if A
#if B
#define THIMBLE_API
#endif
#endif

/* ---- Sums ----
 *
 * Rules. */

/** Both;
 *  of them. */
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_add(int a,
            int b);
THIMBLE_API void thimble_sub(
    int a);

typedef struct thimble_pair {
    /** Braces { and } in a comment; */
    int (*call)(void);
} thimble_pair;
"""
    section, both, bare = parse(header(body), Path("one.h")).entries
    assert section == Entry("Sums", "Rules.")
    assert both.comment == "Both;\nof them."
    assert both.declarations == ("thimble_status thimble_add(int a, int b);", "void thimble_sub(int a);")
    assert (bare.comment, bare.names) == ("", ("thimble_pair",))


def test_curves_are_folded_and_their_differences_kept():
    def function(curve, verb, comment):
        name = f"thimble_{curve}_{verb}"
        return Entry(comment=comment, declarations=(f"void {name}(void);",), names=(name,))

    curves = {
        "a": (function("a", "read", "48 bytes."), function("a", "last", "The end.")),
        "b": (
            function("b", "read", "32 bytes."),
            function("b", "own", ""),
            function("b", "last", "The end."),
        ),
        "c": (function("c", "read", "Anything."), function("c", "last", "The end.")),
    }
    read, own, last = ("\n".join(markdown.blocks_of(merged, list(curves))) for merged in merge(curves))
    assert "**b**: 32 in place of 48." in read
    assert "**c**:\nAnything." in read
    assert "**Only on** b." in own
    assert last == "### `_last`\n```c\nvoid thimble_CURVE_last(void);\n```\nThe end."


def test_a_number_that_changes_in_one_place_only_is_not_abbreviated():
    assert changed_numbers(Entry(comment="48 or 48"), Entry(comment="32 or 32")) == {"48": "32"}
    assert changed_numbers(Entry(comment="48 or 48"), Entry(comment="32 or 48")) is None


def test_prose_is_escaped_and_columns_are_kept():
    assert markdown.comment("[k](p) a*b by _mul.\n\nout  The sum.\n     More.") == [
        r"\[k](p) a\*b by `_mul`.",
        "```text\nout  The sum.\n     More.\n```",
    ]


def test_check_finds_missing_changed_and_leftover_pages(tmp_path):
    def run(*options):
        command = [sys.executable, "-m", "thimble_gen.reference", *options, str(tmp_path)]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    (path := tmp_path / "include/thimble/one.h").parent.mkdir(parents=True)
    path.write_text(header("/** Old. */\nvoid thimble_f(void);"))
    assert "one.md" in run("--check").stderr
    assert run().returncode == 0
    assert run("--check").returncode == 0

    path.write_text(path.read_text().replace("Old", "New"))
    assert "one.md" in run("--check").stderr
    path.rename(path.with_name("two.h"))
    assert run().returncode == 0
    assert not (tmp_path / "docs/api/one.md").exists()

    (tmp_path / "docs/api/mine.md").write_text("By hand.")
    assert "in the way" in run().stderr
