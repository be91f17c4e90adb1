package english

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/tree"
)

var anyPreposition = strings.Fields("with for in to from of on by at as about like after into none")

// preposition is the word, or none, that says a phrase's role.
func (s *sentence) preposition(n *tree.Node) string {
	head, core := n.Parent.Core(), s.Referent(n.Core()).Core()
	choose := func(options ...string) string { return s.chooser.Choose(grammar.Preposition, n, options...) }
	if n.Role == grammar.RoleMeasured {
		return "of"
	}
	if n.Role == "A1" && grammar.IsVerb(head) {
		return "by"
	}
	if core.POS == "ADV" || core.POS == "INTJ" || core.POS == "ADP" || !isNominal(n) && (n.Role != "A2" || grammar.IsVerb(head)) {
		return ""
	}
	switch n.Role {
	case "A1":
		// A predicate with no verb keeps its subject: "Payment successful".
		return pick(isNominal(head) && n.Parent.Whole().Parent != nil, "by", "")
	case "A2":
		if word := s.governed(head, n); word != "" || grammar.IsVerb(head) || head.Lower() == "worth" || head.Lower() == "like" {
			return word
		}
		return choose("of", "to", "for", "with", "about", "on", "in")
	case "A3":
		return s.recipientPreposition(n, head)
	case "TMP":
		if word, known := timePreposition(core); known {
			return word
		}
		if core.Has("Definite") {
			return choose("in", "on", "at")
		}
		return choose("in", "on", "at", grammar.Nothing)
	case "DIR":
		if !in(head.Lower(), "placing") || !grammar.IsVerb(head) {
			return pick(in(headWord(core), "bare-places") && core.Children == nil, "", "to")
		}
		fallthrough
	case "LOC":
		if word, known := placePreposition(core); known {
			return word
		}
		if name := firstWord(core.Lower()); core.POS == "PROPN" && !core.Has("Definite") && s.words.Affinity("in", name) > max(s.words.Affinity("at", name), s.words.Affinity("on", name), 0.2)+0.2 {
			return "in"
		}
		return choose("in", "on", "at")
	}
	return choose(anyPreposition...)
}

// governed is the preposition that a word wants for its A2, or "".
func (s *sentence) governed(head, object *tree.Node) string {
	word := head.Lower()
	if grammar.IsVerb(head) {
		particle := head.Find(func(n *tree.Node) bool { return n.Role == "NAME" })
		if particle != nil || in(word, "plain-object-as-verb") || in(word, "plain-object-if-person") && s.isPerson(object) || object.Feat("Enclose") == "Quote" ||
			in(word, "takes-that") && (object.Lower() == "what" || object.Lower() == "that" || object.Lower() == "so") {
			return ""
		}
		if s.clauses[head] != nil && s.clauses[head].passive && word != "rely" && word != "deal" && word != "refer" && word != "look" && word != "account" {
			return ""
		}
	}
	return field("governs", word, 0)
}

func (s *sentence) governedOr(head, object *tree.Node, otherwise string) string {
	return cmp.Or(s.governed(head, object), otherwise)
}

func (s *sentence) recipientPreposition(n, head *tree.Node) string {
	word, object := head.Lower(), head.ByRole("A2")
	further := field("governs-further", word, 0)
	c := s.clauses[head]
	switch {
	case c == nil:
		return cmp.Or(further, "to")
	case s.predicatesObject(head, n):
		return ""
	case in(word, "recipient-with-to"), object == nil && field("governs", word, 0) == "to":
		return "to"
	case object == nil, grammar.IsClause(object), in(word, "bare-recipient"):
		return pick(object == nil && in(word, "motion", "double-object") && !slices.Contains([]string{"tell", "pay", "teach", "ask", "email", "text", "show", "serve", "feed", "charge"}, word), "to", "")
	case !in(word, "double-object"):
		return cmp.Or(further, "to")
	case c.subject == object, object.POS == "PRON" && isPronoun(object.Lemma) && !isQuestionWord(object), n.Mention == tree.Relative, isQuestionWord(n), n.Has("Front"):
		return cmp.Or(further, "to")
	}
	return s.chooser.Choose(grammar.Preposition, n, cmp.Or(further, "to"), grammar.Nothing)
}

var (
	clockTime = regexp.MustCompile(`^\d{1,2}([:.h]\d\d)?(:\d\d)? ?([ap]\.?m\.?|o'clock)( \w{2,4})?$|^\d{1,2}:\d\d(:\d\d)?( \w{1,4})?$|^\d{1,2}\.\d\d$|^\d{1,2}$|o'clock$`)
	year      = regexp.MustCompile(`^(the )?\d{3,4}s?$|^(q[1-4]|h[12])( \d{4})?$|^\d{4}-\d\d$`)
	digitDate = regexp.MustCompile(`^\d{1,4}[-/.]\d{1,2}([-/.]\d{1,4})?([t ]\d.*)?$`)
	dayNumber = regexp.MustCompile(`(^|\D)\d{1,2}(\D|$)`)
)

func timePreposition(n *tree.Node) (preposition string, known bool) {
	text := n.Lower()
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' })
	if len(words) == 0 {
		return "", false
	}
	pointer := n.Find(func(child *tree.Node) bool {
		return (child.Role == tree.RoleModifier || child.Role == "NAME") && in(child.Lower(), "time-pointers") && (n.Feat("Definite") != "Def" || child.Lower() == "next")
	})
	isDay := func(word string) bool { return strings.HasSuffix(word, "day") && field("times", word, 0) == "on" }
	hasMonth := slices.ContainsFunc(words, func(word string) bool { return in(strings.TrimSuffix(word, "."), "months") })
	hasDay := n.Find(func(child *tree.Node) bool {
		return isDay(child.Lower()) || in(child.Lower(), "months") && len(text) <= len("31st") && dayNumber.MatchString(text) || hasMonth && dayNumber.MatchString(child.Lemma) && len(child.Lemma) <= len("31st")
	}) != nil
	switch {
	case in(words[0], "bare-times", "time-pointers"), pointer != nil && (text != "time" || pointer.Lower() != "this"), words[len(words)-1] == "ago", modifier(n, "postpositions") != nil, hasWord(n, "earlier"):
		return "", true
	case hasDay, slices.ContainsFunc(words, isDay) && text != "midday", hasMonth && dayNumber.MatchString(text), n.Feat("NumType") == "Ord":
		return pick(text == "day" && n.Find(isNumeral) != nil && n.Find(isNumeral).Feat("NumType") != "Ord", "in", "on"), true
	case hasMonth, year.MatchString(text):
		return "in", true
	case digitDate.MatchString(text) && !clockTime.MatchString(text):
		return "on", true
	case clockTime.MatchString(text), isNumber(text):
		return "at", true
	case text == "time" || text == "day" || text == "year" || text == "week":
		return "", false
	}
	preposition = cmp.Or(field("times", text, 0), field("times", strings.TrimSuffix(words[len(words)-1], "s"), 0), field("times", words[0], 0))
	return preposition, preposition != ""
}

func placePreposition(n *tree.Node) (preposition string, known bool) {
	text := n.Lower()
	last := strings.TrimSuffix(lastWord(text), ".")
	numbered := n.Find(func(child *tree.Node) bool { return child.Role == "NAME" && startsWithDigit(child.Lemma) }) != nil
	switch {
	case in(text, "bare-places") && text != "home" && !n.Has("Definite"):
		return "", true
	case in(last, "streets") && n.POS == "PROPN":
		return pick(startsWithDigit(text) || numbered, "at", "on"), true
	case n.Literal() && (strings.Contains(text, "://") || strings.Contains(text, "@") || strings.HasPrefix(text, "www.")):
		return "at", true
	case text == "home" && (n.Children != nil || n.Has("Definite")):
		return "", false
	}
	if preposition = field("places", last, 0); preposition == "" && startsWithDigit(last) {
		preposition = field("places", firstWord(text), 0)
	}
	return preposition, preposition != ""
}
