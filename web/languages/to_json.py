"""usage: to_json.py PO... OUTPUT. Joins catalogues for the pages; a later file's phrase wins."""
import json
import sys
from pathlib import Path

import polib  # type: ignore

phrases = {entry.msgid: entry.msgstr for path in sys.argv[1:-1]
           for entry in polib.pofile(path).translated_entries() if entry.msgstr}
Path(sys.argv[-1]).write_text(json.dumps(phrases, ensure_ascii=False), encoding="utf-8")
