"""Checks that the manual's links lead somewhere, and that its C++ is quoted from files that are built."""

import pathlib
import re
import sys
import textwrap

ROOT = pathlib.Path(__file__).resolve().parent.parent
CODE_BLOCK = re.compile(r"(?:<!-- from: (\S+) -->\n)?```cpp\n(.*?)```", re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")


def unindented(code):
    return "\n".join(line.strip() for line in code.strip().splitlines())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def problems(page):
    text = page.read_text()
    for source, code in CODE_BLOCK.findall(text):
        start = textwrap.shorten(code, 60)
        if not source:
            yield f"no <!-- from: FILE --> before the code {start}"
        elif not (ROOT / source).is_file() or unindented(code) not in unindented((ROOT / source).read_text()):
            yield f"{source} does not have the code {start}"
    for path, anchor in LINK.findall(re.sub(r"```.*?```", "", text, flags=re.DOTALL)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"the link to {path}#{anchor} leads nowhere"


pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
found = [f"{page.relative_to(ROOT)}: {problem}" for page in pages for problem in problems(page)]
sys.exit("\n".join(found) or None)
