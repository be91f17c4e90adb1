"""Times pyrealb on English cases of testdata/en.penman, each from its full syntax.

Prints one JSON object: the sentence of each case id, and sentences a second.
"""

import json
import sys
import time
from collections.abc import Callable

from pyrealb import CP, NO, NP, PP, SP, VP, A, Adv, C, Constituent, D, N, P, Pro, Q, S, V, loadEn


def the(noun: str, number: str = "s") -> Constituent:
    return NP(D("the"), N(noun).n(number))


def a(noun: str) -> Constituent:
    return NP(D("a"), N(noun))


def pronoun(person: int, number: str = "s", gender: str = "m") -> Constituent:
    return Pro("I").pe(person).n(number).g(gender)


def past(verb: str) -> Constituent:
    return V(verb).t("ps")


CASES: dict[str, Callable[[], Constituent]] = {
    "clause-1": lambda: S(the("dog"), VP(past("chase"), a("cat"))),
    "clause-2": lambda: S(the("teacher"), VP(past("give"), Pro("me").pe(3).g("m"), a("book"))),
    "control-1": lambda: S(the("boy"), VP(past("want"), VP(V("sleep").t("b-to"), PP(P("under"), a("tree"))))),
    "control-2": lambda: S(pronoun(1, "p"), VP(past("ask"), the("driver"), V("wait").t("b-to"))),
    "article-1": lambda: S(pronoun(3), VP(past("make"), NP(D("a"), Adv("unusually"), A("generous"), N("offer")))),
    "article-4": lambda: S(pronoun(3, "p"), VP(past("wait"), PP(P("for"), a("hour")))),
    "verb-group-1": lambda: S(Q("Maria"), VP(V("sign"), the("contract"))).typ({"perf": True, "int": "yon"}),
    "verb-group-2": lambda: S(pronoun(3), VP(past("swim"))).typ({"mod": "poss"}),
    "verb-group-6": lambda: S(a("student"), VP(past("write"), the("report"))).typ({"pas": True}),
    "negation-1": lambda: S(pronoun(3, "s", "f"), VP(V("like"), N("coffee"))).typ({"neg": True}),
    "negation-2": lambda: S(pronoun(2), VP(V("open"), the("door"))).typ({"neg": True, "mod": "obli"}),
    "question-1": lambda: S(the("train"), VP(past("leave"))).typ({"int": "whn"}),
    "question-2": lambda: S(pronoun(3), VP(past("break"), the("window"))).typ({"int": "wos"}),
    "place-time-2": lambda: S(NP(D("my").pe(1), N("sister")), VP(V("live"), PP(P("in"), Q("New York")))),
    "place-time-3": lambda: S(the("shop"), VP(V("open").t("f"), PP(P("on"), Q("Monday")))),
    "place-time-4": lambda: S(the("parcel"), VP(V("arrive").t("f"), PP(P("on"), Q("5 May")))),
    "place-time-5": lambda: S(pronoun(1, "p"), VP(past("fly"), PP(P("to"), Q("Oslo")))),
    "possessive-3": lambda: S(Q("Anna"), VP(past("lose"), NP(D("my").pe(3).g("f"), N("key").n("p")))),
    "agreement-1": lambda: S(NP(D("this"), N("tomato").n("p")), VP(V("be"), A("ripe"))),
    "agreement-3": lambda: S(CP(C("and"), Q("Ada"), Q("Omar"), Q("Lin")), VP(V("be"), N("engineer").n("p"))),
    "agreement-4": lambda: S(pronoun(1), VP(past("be"), A("late"))).typ({"neg": True}),
    "aggregation-1": lambda: S(pronoun(3, "s", "f"), CP(C("and"), VP(past("open"), the("door")), VP(past("leave")))),
    "aggregation-2": lambda: S(pronoun(3), VP(CP(C("and"), past("wash"), past("dry")), the("plate", "p"))),
    "relative-1": lambda: S(NP(D("the"), N("woman"), SP(Pro("who"), VP(past("call"), Pro("me").pe(1).n("p")))), VP(past("leave"))),
    "commas-2": lambda: S(SP(C("if"), pronoun(3, "s", "n"), VP(V("rain"))).a(","), pronoun(1, "p"), VP(V("stay").t("f"))),
    "order-1": lambda: S(pronoun(3, "p"), VP(past("buy"), NP(D("a"), A("big"), A("red"), Q("Italian"), N("car")))),
    "inflection-1": lambda: S(the("thief", "p"), VP(past("drop"), the("knife", "p"))),
    "inflection-2": lambda: S(the("analysis", "p"), VP(V("meet"), the("criterion", "p"))),
    "inflection-4": lambda: S(pronoun(3, "s", "n"), VP(V("be"), NP(D("the"), A("big").f("su"), N("room")))),
    "government-1": lambda: S(the("price"), VP(V("depend"), PP(P("on"), the("size")))),
    "number-1": lambda: S(the("plan"), VP(V("cost"), Q("$5"), PP(P("per"), N("month")))),
    "number-2": lambda: S(pronoun(2), VP(V("have"), NP(NO(1), A("new"), N("message")))),
}


def main() -> None:
    seconds = float(sys.argv[1])
    loadEn()
    sentences = {"en-" + name: build().realize().strip() for name, build in CASES.items()}
    made, start = 0, time.perf_counter()
    while time.perf_counter() - start < seconds:
        for build in CASES.values():
            build().realize()
        made += len(CASES)
    print(json.dumps({"sentences": sentences, "rate": made / (time.perf_counter() - start)}))


if __name__ == "__main__":
    main()
