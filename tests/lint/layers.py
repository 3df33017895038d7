"""Checks the layering of src/, and that the build leaves no C file out.

Includes are read from the source. Purity and cycles are read from the object files of the build
folder given, so that no macro or inline function can hide a call. No screen may have words of its
own.
"""
import graphlib
import json
import re
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
GAME = ["engine", "bot", "replay", "settings", "panel", "cabinet", "phrases", "view", "sound"]
PURE = ["base", *GAME]
ARROWS = {
    "base": [],
    "engine": [],
    "bot": ["engine"],
    "replay": ["engine"],
    "settings": ["engine"],
    "panel": [],
    "cabinet": ["engine", "bot", "replay", "settings", "panel"],
    "phrases": ["cabinet"],
    "view": ["phrases"],
    "sound": ["cabinet"],
    "linux": [],
    "typefaces": [],
    "decode": ["linux"],
    "store": [*GAME, "linux"],
    "control": ["store"],
    "daemon": ["control"],
    "backup": ["control"],
    "usb": ["backup"],
    "drive": ["net"],
    "ctl": ["backup"],
    "window": ["control"],
    "net": ["control"],
}
# Folders whose files may use each other in a cycle, and why.
CYCLES_ALLOWED = {
    "engine": "the core lists the rulesets, and each ruleset is built from the core",
}
# What a pure folder may call outside the project: computation on memory, and nothing else.
PURE_CALLS = re.compile(r"""
    (__)?(mem(chr|cmp|cpy|mem|move|rchr|set)|bcmp|v?snprintf|(isoc99_)?sscanf)(_chk)?
  | str(n?(case)?cmp|r?chr|chrnul|c?spn|n?len|n?cpy|n?dup|(case)?str|pbrk|sep|tok_r|tou?ll?|tod)
  | (m|c|re)alloc|reallocarray|aligned_alloc|free|qsort|bsearch|l{0,2}abs
  | is(alnum|alpha|blank|cntrl|digit|lower|print|punct|space|upper|xdigit)|to(lower|upper)
  | __ctype_\w+|__errno_location|__assert_fail|__stack_chk_fail|abort|_GLOBAL_OFFSET_TABLE_
  | (a?(sin|cos|tan)h?|sincos|atan2|exp2?|log(2|10)?|pow|sqrt|hypot|floor|ceil|l?round|l?rint
     |fabs|fmod|fmin|fmax)f?
  | pixman_\w+|FT_(?!New_Face|Open_Face|Attach_File)\w+
  | libevdev_event_(code|type)_\w+
""", re.VERBOSE)
# Code that lays phrases out. Its strings may name a header or a JSON field, and no more.
SCREEN = re.compile(r"\b(draw_(textf?|paragraph|heading|fact)|terminal_text|describe_scene)\(")
NAMING = re.compile(r"#include|json_|add_(text|number|flag)|cJSON_")
TOKENS = re.compile(r"""/\*.*?\*/|'(?:\\.|[^'])+'|"((?:\\.|[^"\\])*)\"""", re.DOTALL)


def behind(folder):
    return {folder, "base"}.union(*(behind(other) for other in ARROWS[folder]))


def folder_of(path):
    return path.relative_to(TOP / "src").parts[0]


def include_faults():
    for path in sorted((TOP / "src").rglob("*.[ch]")):
        folder = folder_of(path)
        if folder not in ARROWS:
            yield f"{path}: {folder}/ has no place in {__file__}"
            continue
        for number, line in enumerate(path.read_text().splitlines(), 1):
            match = re.match(r'\s*#\s*include\s*"([^"/]+)/', line)
            if match and match[1] not in behind(folder):
                yield f"{path}:{number}: {folder}/ may not include {match[1]}/"


def phrase_faults():
    for pattern in "view/**/*.[ch]", "ctl/**/play_*.c", "daemon/**/*scene.c":
        for path in sorted((TOP / "src").glob(pattern)):
            source = path.read_text()
            for match in TOKENS.finditer(source) if SCREEN.search(source) else []:
                text, lines = match[1] or "", source[:match.start()].split("\n")
                is_name = re.fullmatch(r"[a-z0-9_./-]+", text) and NAMING.search(lines[-1])
                words = re.sub(r"%[-.*\d]*[a-z]|\\u\w{4}", "", text)
                if re.search("[A-Za-z]", words) and not is_name:
                    yield f'{path}:{len(lines)}: "{text}" belongs in phrases/'


def ruleset_faults():
    """Only the engine and the table of presentation may tell one ruleset or mode from another."""
    engine = "".join(path.read_text() for path in (TOP / "src/engine").glob("*.c"))
    names = re.findall(r'(?:\.name =|^\t{) "(\w+)",(?:$| "[A-Z])', engine, re.MULTILINE)
    telling = re.compile(rf'''"({"|".join(names)})"|\bRULESET_(?!COUNT|NAME_SIZE)'''
                         r"|\[RULESET_COUNT|&ruleset_\w|rules(->|\.)ruleset\s*([]<>!=]|\)\s*{)")
    for path in sorted((TOP / "src").rglob("*.[ch]")):
        if folder_of(path) == "engine" or path == TOP / "src/cabinet/presentation.c":
            continue
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if telling.search(line):
                yield f"{path}:{number}: names a ruleset or a mode; use a trait or presentation.c"


def symbols(path):
    """Yields the name, nm's letter and the section of each symbol in an object file."""
    for line in subprocess.check_output(["nm", "--format=sysv", path], text=True).splitlines():
        fields = [field.strip() for field in line.split("|")]
        if len(fields) == 7:
            yield fields[0], fields[2], fields[6]


def cycle_faults(tables):
    """No file may use, through any others of its folder, a file that uses it."""
    for folder in sorted(ARROWS.keys() - CYCLES_ALLOWED.keys()):
        files = {source: table for source, table in tables.items()
                 if source.is_relative_to(TOP / "src" / folder)}
        homes = {name: source for source, table in files.items() for name, letter, _ in table
                 if letter.isupper() and letter != "U"}
        uses = {source: {homes[name] for name, letter, _ in table
                         if letter == "U" and name in homes} for source, table in files.items()}
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as error:
            cycle = " uses ".join(source.name for source in reversed(error.args[1]))
            yield f"{TOP / 'src' / folder}: has a cycle: {cycle}"


def purity_faults(tables):
    ours = {name for table in tables.values() for name, _, section in table if section != "*UND*"}
    for source, table in tables.items():
        if not source.is_relative_to(TOP / "src") or folder_of(source) not in PURE:
            continue
        for name, _, section in table:
            if section == "*UND*" and name not in ours and not PURE_CALLS.fullmatch(name):
                yield f"{source}: calls {name}, which is not known to be pure"
            if re.match(r"\.t?(bss|data)(?!\.rel\.ro)|\*COM\*", section):
                yield f"{source}: {name} is a mutable global"


def main(build):
    commands = json.loads((build / "compile_commands.json").read_text())
    built = [((build / entry["file"]).resolve(), entry) for entry in commands]
    # The fuzzers' copies of our files are instrumented, with calls and counters of their own.
    # The browser's copies are in a format that nm does not read.
    tables = {source: list(symbols(build / entry["output"])) for source, entry in built
              if not re.search("-fsanitize|wasm32", entry["command"])}
    sources = {path for folder in ("src", "tests") for path in (TOP / folder).rglob("*.c")}
    faults = [f"{path}: is not built" for path in sorted(sources - dict(built).keys())]
    faults += [*include_faults(), *phrase_faults(), *ruleset_faults()]
    faults += [*purity_faults(tables), *cycle_faults(tables)]
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
