#!/usr/bin/env python3
"""Turns the shipped stages into C, so that the daemon needs no installed files to find them.

Usage: embed_stages.py OUTPUT.c STAGE...
"""
import json
import sys
from pathlib import Path


def main(output: str, *stages: str) -> None:
    # JSON and C write an ASCII string in the same way.
    texts = "".join(f"\t{json.dumps(Path(stage).read_text('ascii'))},\n" for stage in stages)
    Path(output).write_text(
        '#include "settings/stage_file.h"\n\n'
        f"const char *const shipped_stages[] = {{\n{texts}}};\n\n"
        f"const int shipped_stage_count = {len(stages)};\n"
        f'_Static_assert({len(stages)} <= STAGES_MAX, "raise STAGES_MAX");\n'
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
