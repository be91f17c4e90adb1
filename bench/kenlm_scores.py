"""Times kenlm on tokenized lines: kenlm_scores.py MODEL.arpa LINES SECONDS.

Prints one JSON object: sentences a second, and the bytes of its probing table.
"""

import json
import resource
import sys
import time

import kenlm


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def main() -> None:
    with open(sys.argv[2], "rb") as file:
        lines = file.read().splitlines()
    before = peak_bytes()
    model = kenlm.Model(sys.argv[1])
    table = peak_bytes() - before
    scored, start = 0, time.perf_counter()
    while time.perf_counter() - start < float(sys.argv[3]):
        for line in lines:
            model.score(line)
        scored += len(lines)
    print(json.dumps({"rate": scored / (time.perf_counter() - start), "bytes": table}))


if __name__ == "__main__":
    main()
