#!/usr/bin/env python3
"""Writes cldr.json: what the Go libraries lack of Unicode's CLDR, read through Babel.

That is the patterns of dates and times, the words for large numbers, and units. A region lists only
what differs from its parent. Run it in this folder, with the Babel of .ci/requirements.txt.
"""

import json
import re

from babel import Locale, localedata
from babel.core import get_global

UNITS = {
    "length": "kilometer meter centimeter millimeter mile yard foot inch",
    "area": "square-kilometer square-meter square-foot hectare acre",
    "volume": "cubic-meter liter milliliter",
    "mass": "tonne kilogram gram milligram pound ounce",
    "duration": "year month week day hour minute second millisecond",
    "speed": "kilometer-per-hour mile-per-hour meter-per-second",
    "temperature": "celsius fahrenheit",
    "digital": "terabyte gigabyte megabyte kilobyte byte",
    "energy": "kilowatt-hour kilocalorie",
    "power": "megawatt kilowatt watt",
    "electric": "volt",
    "pressure": "hectopascal",
}


def forms(patterns: dict) -> dict:
    return {"one": patterns.get("one", patterns["other"]), "other": patterns["other"]}


def magnitude(locale: Locale, power: int) -> dict:
    patterns = {count: by_size[str(10**power)] for count, by_size in locale.compact_decimal_formats["long"].items()
                if str(10**power) in by_size}
    texts = forms({count: pattern.pattern for count, pattern in patterns.items()})
    return {"shift": power + 1 - texts["other"].count("0"), **{count: re.sub("0+", "{0}", text) for count, text in texts.items()}}


def facts(name: str) -> dict:
    locale = Locale.parse(name)
    periods = locale.day_periods["format"]["abbreviated"]
    found = {
        "date": locale.date_formats["long"].pattern,
        "dateWithWeekday": locale.date_formats["full"].pattern,
        "time": locale.time_formats["short"].pattern,
        "am": periods["am"],
        "pm": periods["pm"],
    }
    for power in range(3, 15):
        found["magnitudes", str(power)] = magnitude(locale, power)
    for kind, units in UNITS.items():
        for unit in units.split():
            widths = locale._data["unit_patterns"][f"{kind}-{unit}"]
            found["unitSymbols", unit] = forms(widths["short"])
            long = forms(widths.get("long") or widths["short"])
            found["unitNouns", unit] = {count: " ".join(text.replace("{0}", "").split()) for count, text in long.items()}
    return found


def main() -> None:
    lines = []
    for name in sorted(localedata.locale_identifiers()):
        if not re.fullmatch(r"(en|de|fr)(_[A-Z]{2}|_\d{3})?", name):
            continue
        parent = get_global("parent_exceptions").get(name, name.partition("_")[0]) if "_" in name else ""
        inherited = facts(parent) if parent else {}
        own = {"parent": parent.replace("_", "-")}
        for key, value in facts(name).items():
            if inherited.get(key) == value:
                continue
            if isinstance(key, tuple):
                own.setdefault(key[0], {})[key[1]] = value
            else:
                own[key] = value
        if own != {"parent": name[:2]}:
            lines.append(f'"{name.replace("_", "-")}": {json.dumps(own, ensure_ascii=False)}')
    with open("cldr.json", "w", encoding="utf-8") as out:
        out.write("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
