"""Loads graphs with the penman library, and prints them again as it writes them, with alignments."""

import sys

import penman

for tree in penman.iterparse(sys.stdin.read().splitlines()):
    graph = penman.interpret(tree)
    for index, triple in enumerate(graph.triples):
        graph.epidata.setdefault(triple, [])
        if triple[1] == ":instance":
            graph.epidata[triple].append(penman.surface.Alignment((index,), prefix="e."))
        else:
            graph.epidata[triple].append(penman.surface.RoleAlignment((index,), prefix="e."))
    print(penman.encode(graph), end="\n\n")
