"""Times kenlm on tokenized lines: kenlm_scores.py MODEL.arpa LINES SECONDS.

Prints one JSON object: sentences a second, and the bytes of its probing table.
"""

import json
import resource
import sys
import time

import kenlm


def resident_bytes() -> int:
    # The peak that getrusage gives would be that of the process that started this one.
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * resource.getpagesize()


def main() -> None:
    with open(sys.argv[2], "rb") as file:
        lines = file.read().splitlines()
    before = resident_bytes()
    model = kenlm.Model(sys.argv[1])
    table = resident_bytes() - before
    scored, start = 0, time.perf_counter()
    while time.perf_counter() - start < float(sys.argv[3]):
        for line in lines:
            model.score(line)
        scored += len(lines)
    print(json.dumps({"rate": scored / (time.perf_counter() - start), "bytes": table}))


if __name__ == "__main__":
    main()
