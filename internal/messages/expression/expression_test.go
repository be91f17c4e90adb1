package expression

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

const order = `{"type": "shipped", "count": 3, "price": 19.90, "big": 12345678901234567890.10, "none": null, "blank": " ",
 "eta": "2027-05-05", "user": {"name": "Zoë"}, "len": 7, "odd name": 1,
 "items": [{"name": "lamp", "count": 2, "price": 0.1}, {"name": "cable", "count": 10, "price": 0.20}, {"name": "bulb", "count": 1}]}`

func evaluate(source, event string) (string, error) {
	e, err := Compile(source)
	if err != nil {
		return "", err
	}
	parsed, err := ParseEvent([]byte(event))
	if err != nil {
		return "", err
	}
	return e.Text(parsed.Scope())
}

func TestValues(t *testing.T) {
	for source, want := range map[string]string{
		`type`: "shipped", `count + len`: "10", `len(items)`: "3", `$env["odd name"]`: "1", `user.name[:2]`: "Zo",
		`price`: "19.90", `big`: "12345678901234567890.10", `big + 0.01`: "12345678901234567890.11", `price * count`: "59.70",
		`0.1 + 0.2`: "0.3", `0.1 + 0.2 == 0.3`: "true", `"é" != "" ? 1_000.50 : 0`: "1000.50", `1 / 8`: "0.125", `100 / 4`: "25",
		`7 % 4`: "3", `2 ** 10`: "1024", `-price`: "-19.90", `0 * -1`: "0", `1 < count < 5`: "true", `price == 19.9`: "true",
		`round(2.5)`: "3", `round(-2.5)`: "-3", `round(1.005, 2)`: "1.01", `round(7, 2)`: "7.00", `ceil(0.001)`: "1", `floor(-0.001)`: "-1",
		`int("3.9")`: "3", `abs(-1.50)`: "1.50", `max(1, count, 2)`: "3", `min(map(items, .count))`: "1", `median(1, 9, 2, 4)`: "3",
		`sum(items, .count)`: "13", `sum(items[:2], .price)`: "0.30", `mean([1, 2])`: "1.5", `count(items, .price > 0.1)`: "1",
		`sortBy(items, .count, "desc")[0].name`: "cable", `last(sortBy(items, .price)).name`: "bulb", `items[-1].name`: "bulb",
		`items | filter(.count > 1) | map(upper(.name)) | join("+")`: "LAMP+CABLE", `reduce(1..4, #acc * #, 1)`: "24",
		`join(map(items, #index + 1), "")`: "123", `join(keys(items[0]), " ")`: "count name price", `len(uniq([1, 1.0, "1"]))`: "2",
		`let count = 1; count + 1`: "2", `{"shipped": "sent"}[type]`: "sent", `none ?? missing?.x ?? "else"`: "else",
		`count in [1, 3]`: "true", `type not in ["a"]`: "true", `type matches "^s.*d$"`: "true", `split(eta, "-")[0]`: "2027",
		`items[0] == {"price": 0.10, "name": "lamp", "count": 2}`: "true", `count == "3"`: "false",
		`replace(eta, "-", "/", 1)`:      "2027/05-05",
		`date(eta) - date("2027-05-04")`: "86400", `date(eta) + duration("36h")`: "2027-05-06T12:00:00Z",
	} {
		if got, err := evaluate(source, order); got != want {
			t.Errorf("%s = %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestAnAbsentFieldOnlyEqualsNil(t *testing.T) {
	for _, field := range []string{"missing", "none", "user.missing", "missing.deeper.still", "items[9].name"} {
		for condition, want := range map[string]bool{
			"X == nil": true, "nil == X": true, "not (X > 0)": true, "not (X in [1])": true, "!X": true,
			"X != nil": false, "X == 0": false, "X != 0": false, `X != "a"`: false, "X > 0": false, "X <= 0": false, "X + 1 > 0": false,
			"X in [1]": false, "X not in [1]": false, `X contains "a"`: false, `X matches "a"`: false, "len(X) > 0": false,
			"any(X, # > 0)": false, "X && true": false, `lower(X) == "a"`: false,
		} {
			source := strings.ReplaceAll(condition, "X", field)
			if got, err := evaluate(source, order); got != fmt.Sprint(want) {
				t.Errorf("%s = %q, %v; want %v", source, got, err, want)
			}
		}
	}
}

func TestErrors(t *testing.T) {
	for source, want := range map[string]string{
		`missing`: `"missing" is absent`, `user.age + 1`: `"user.age" is absent`, `none`: `"none" is absent or null`, `blank`: "empty",
		`sum(items, .price)`: "price", `items`: "a list", `type + 1`: "cannot be added", `type > 1`: "cannot be compared",
		`1 / 0`: "division by zero", `count ? 1 : 2`: "true or false", `1 +`: "unexpected", `now()`: "no clock",
		`uper(type)`: `did you mean "upper"`, `type.Len()`: "no methods", `abs()`: "0 arguments", `type matches "("`: "missing closing",
		`10 ** 999`: "100 digits", `2 ** 1e90`: "100 digits", `upper(count)`: "does not take a number",
		`len(1..2000000000)`: "steps", `len(map(1..9999, map(1..9999, 1)))`: "steps", `repeat("x", 2000000000)`: "budget",
		`reduce(1..99, #acc + #acc, "x")`: "steps", `len(flatten(reduce(1..99, [#acc, #acc], 1)))`: "steps",
		`let a = reduce(1..99, [#acc, #acc], 1); a == a`: "steps", `reduce(1..99, #acc * #acc, 9)`: "100 digits",
	} {
		if _, err := evaluate(source, order); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v, want one line with %q", source, err, want)
		}
	}
}

func TestBadEvents(t *testing.T) {
	for event, want := range map[string]string{
		``: "not JSON", `{"a": `: "not JSON", `[1]`: "a list", `null`: "null", `{} {}`: "more follows", "{\"a\": \"\xff\"}": "UTF-8",
		`{"a": "` + strings.Repeat("x", 1<<20) + `"}`: "1 MiB", `{"a": 1e999}`: "100 digits",
	} {
		if _, err := evaluate("a + 1", event); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", event, err, want)
		}
	}
	if got, err := evaluate("a", "\ufeff{\"a\": 1}\r\n"); got != "1" {
		t.Errorf("with a byte-order mark and CRLF: %q, %v", got, err)
	}
}

func TestArithmeticAgreesWithFractions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func() (string, *big.Rat) {
		text := fmt.Sprintf("%d.%03d", random.Int64N(2e15)-1e15, random.IntN(1000))
		exact, _ := new(big.Rat).SetString(text)
		return text, exact
	}
	for range 300 {
		a, x := number()
		b, y := number()
		want := new(big.Rat).Sub(new(big.Rat).Mul(x, y), new(big.Rat).Add(x, y)).FloatString(2)
		if got, err := evaluate("round(a * b - (a + b), 2)", fmt.Sprintf(`{"a": %s, "b": %s}`, a, b)); got != want {
			t.Fatalf("a=%s b=%s: got %s, %v; want %s", a, b, got, err, want)
		}
	}
}

func TestOneOfVariesByTheEventAlone(t *testing.T) {
	const source = `oneOf("a", "b", "c")`
	counts := map[string]int{}
	for i := range 300 {
		first, _ := evaluate(source, fmt.Sprintf(`{"n": %d, "m": 1}`, i))
		if again, _ := evaluate(source, fmt.Sprintf(`{ "m":1,"n":%d }`, i)); again != first {
			t.Fatalf("event %d gave %q, and %q with its fields in another order", i, first, again)
		}
		counts[first]++
	}
	if min(counts["a"], counts["b"], counts["c"]) < 70 {
		t.Errorf("the choices are uneven: %v", counts)
	}
}
