package graphs

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// PartsOfSpeech lists UD's tags.
var PartsOfSpeech = strings.Fields("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X")

type grammeme struct {
	values []string
	// aliases map other spellings, in lower case, to a value; "" is the default,
	// which is the same as leaving the grammeme out.
	aliases map[string]string
	// several allows UD's lists of values, such as "Int,Rel".
	several bool
	// inOrder is how many values a list may have whose order counts.
	inOrder int
}

var yesOrNo = grammeme{values: []string{"Yes"}, aliases: map[string]string{"true": "Yes", "no": "", "false": ""}}

var grammemes = map[string]grammeme{
	"Tense":       {values: []string{"Pres", "Past", "Fut", "Imp"}},
	"Aspect":      {values: []string{"Perf", "Prog", "PerfProg"}},
	"Mood":        {values: []string{"Imp", "Cnd", "Sub", "Pot", "Nec"}, aliases: map[string]string{"ind": ""}},
	"Modal":       {},
	"Voice":       {values: []string{"Act", "Pass"}},
	"Polarity":    {values: []string{"Neg"}, aliases: map[string]string{"pos": ""}},
	"Contract":    {values: []string{"Yes", "Verb"}, aliases: yesOrNo.aliases},
	"VerbForm":    {values: []string{"Inf", "Ger", "Part"}},
	"Style":       {values: []string{"Arch", "Coll"}},
	"ClauseType":  {values: []string{"Dec", "Int", "Exc", "Frag"}},
	"Existential": yesOrNo,
	"Number":      {values: []string{"Sing", "Plur"}, aliases: map[string]string{"ptan": "Plur"}},
	"Definite":    {values: []string{"Def", "Ind"}},
	"Degree":      {values: []string{"Pos", "Cmp", "Sup"}},
	"Person":      {values: []string{"0", "1", "2", "3", "4"}, several: true},
	"Gender":      {values: []string{"Masc", "Fem", "Neut", "Com"}, several: true},
	"Polite":      {values: []string{"Form"}, aliases: map[string]string{"infm": ""}},
	"PronType":    {values: strings.Fields("Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot"), several: true},
	"Poss":        yesOrNo,
	"Reflex":      yesOrNo,
	"NumType":     {values: strings.Fields("Card Dist Frac Mult Ord Range Sets"), several: true},
	"Foreign":     yesOrNo,
	"lin":         {},
	"Front":       {values: []string{"Yes", "Never"}, aliases: yesOrNo.aliases},
	"Enclose":     {values: []string{"Quote", "Paren", "Comma", "Single", "Square"}},
	"Literal":     yesOrNo,
	"Order":       {values: []string{"Written", "Free"}},
	"Place":       {values: strings.Fields("Before After First Last Late Near")},
	"Precedes":    {},
	"Follows":     {},
	"Lift":        {values: strings.Fields("1 2 3 4 5"), aliases: map[string]string{"0": ""}},
	"Marks":       {values: []string{"Word", "Phrase"}},
	"Repeat":      {values: strings.Fields("Subject Helpers Object None"), several: true},
	"Case":        {values: strings.Fields("Nom Acc Dat Gen")},
	"MarkBefore":  marks,
	"MarkAfter":   marks,
	"Capital":     {values: strings.Fields("Yes Never First Title Upper"), aliases: yesOrNo.aliases},
	"Accept":      {values: strings.Fields("Form Pronoun Structure"), several: true},
}

// MostMarks is the length of a list of marks.
const MostMarks = 3

var marks = grammeme{
	values:  strings.Fields("None Comma Colon Semicolon Dash Hyphen Slash Ellipsis Stop Question Exclamation Quote Single Paren Square"),
	inOrder: MostMarks,
}

// functionWord is short, and has no space or mark.
var functionWord = regexp.MustCompile(`^[\pL\pM'’-]{1,20}$`)

// GrammemeNames lists the grammemes that a user may give.
var GrammemeNames = slices.Sorted(maps.Keys(grammemes))

// IsYesOrNo reports whether a value is one that a grammeme such as Poss takes.
func IsYesOrNo(value string) bool {
	_, ok := yesOrNo.spell(value)
	return ok
}

// NormalizePOS spells a UD tag as UD does. It may be empty.
func NormalizePOS(pos string) (string, error) {
	tag, ok := SpelledAs(pos, PartsOfSpeech)
	if !ok && pos != "" {
		return "", fmt.Errorf("unknown pos %.40q; the UD tags are %s", pos, strings.Join(PartsOfSpeech, ", "))
	}
	return tag, nil
}

// normalizeFeats returns feats itself if that is clean already.
func normalizeFeats(feats map[string]string) (map[string]string, error) {
	if len(feats) == 0 {
		return nil, nil
	}
	clean := true
	for name, value := range feats {
		n, v, err := normalizeGrammeme(name, value)
		clean = clean && err == nil && n == name && v == value && v != ""
	}
	if clean {
		return feats, nil
	}
	var out map[string]string
	// In sorted order, so that a node with two faults always reports the same one.
	for _, name := range slices.Sorted(maps.Keys(feats)) {
		if err := SetGrammeme(&out, name, feats[name]); err != nil {
			return nil, err
		}
	}
	return out, nil
}

// SetGrammeme adds a grammeme in the format's spelling, and refuses a second value for it.
func SetGrammeme(feats *map[string]string, name, value string) error {
	name, value, err := normalizeGrammeme(name, value)
	if err != nil {
		return err
	}
	return setSpelled(feats, name, value)
}

func setSpelled(feats *map[string]string, name, value string) error {
	if value == "" {
		return nil
	}
	if earlier, ok := (*feats)[name]; ok && earlier != value {
		return fmt.Errorf("%s is given twice, as %.40q and %.40q", name, earlier, value)
	}
	if *feats == nil {
		*feats = map[string]string{}
	}
	(*feats)[name] = value
	return nil
}

// normalizeGrammeme spells a name and a value as the format does. The value is
// empty if it only states the default.
func normalizeGrammeme(givenName, given string) (name, value string, err error) {
	name, ok := SpelledAs(givenName, GrammemeNames)
	if !ok {
		return "", "", UnknownGrammeme(givenName, "grammeme", slices.Concat(GrammemeNames, PlannedNames))
	}
	switch given = strings.TrimSpace(given); {
	case given == "":
	case name == "Modal":
		if value = Tidy(strings.ToLower(given)); strings.Contains(value, "|") || len(value) > MaxLemmaBytes {
			err = fmt.Errorf("%.40q is no value of Modal, which takes one modal's lemma", given)
		}
	case name == "lin":
		value, err = normalizeLin(name, given)
	case name == "Place" && strings.Trim(given, "+-0123456789") == "":
		value, err = normalizeLin(name, given)
	case name == "Precedes", name == "Follows":
		if value = Tidy(strings.ToLower(given)); !functionWord.MatchString(value) {
			err = fmt.Errorf("%.40q is no value of %s, which takes the lemma of one function word", given, name)
		}
	default:
		if value, ok = grammemes[name].spell(given); !ok {
			err = fmt.Errorf("%.40q is no value of %s, which takes %s", given, name, grammemes[name].listed(name))
		}
	}
	return name, value, err
}

// UnknownGrammeme is the error for a name that is none of the known ones; kind says what those are.
func UnknownGrammeme(name, kind string, known []string) error {
	return fmt.Errorf("unknown %s %.40q; %s", kind, name, Suggestion(name, known))
}

func (g grammeme) listed(name string) string {
	list := strings.Join(g.values, ", ")
	switch {
	case name == "Place":
		return list + ", or a number: -1, -2, … before the head and +1, +2, … after it"
	case g.inOrder > 0:
		return fmt.Sprintf("%s, or up to %d of them with commas between", list, g.inOrder)
	}
	return list
}

func (g grammeme) spell(given string) (string, bool) {
	if value, ok := SpelledAs(given, g.values); ok {
		return value, true
	}
	if !g.several && g.inOrder == 0 {
		value, ok := g.aliases[strings.ToLower(given)]
		return value, ok
	}
	var values []string
	for part := range strings.SplitSeq(given, ",") {
		value, ok := SpelledAs(part, g.values)
		if !ok {
			return "", false
		}
		values = append(values, value)
	}
	if g.inOrder == 0 {
		slices.Sort(values)
		values = slices.Compact(values)
	}
	noneAmongOthers := len(values) > 1 && slices.Contains(values, "None")
	return strings.Join(values, ","), !noneAmongOthers && (g.several || len(values) <= g.inOrder)
}

func normalizeLin(name, given string) (string, error) {
	n, err := strconv.Atoi(given)
	switch {
	case err != nil || n == 0 || n > MaxNodes || n < -MaxNodes:
		return "", fmt.Errorf("%.40q is no value of %s, which counts -1, -2, … before the head and +1, +2, … after it", given, name)
	case n > 0:
		return "+" + strconv.Itoa(n), nil
	}
	return strconv.Itoa(n), nil
}
