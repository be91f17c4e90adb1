package document

import (
	"slices"
	"strings"

	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/messages/mentions"
	"utter/internal/messages/phrases"
)

// planner goes through the sentences in order. It looks back at one, so its time is linear in their number.
type planner struct {
	words *phrases.Reader
	model mentions.Model
	// heads counts the things so far that have each noun.
	heads map[string]int
	// before are the mentions of the sentence before, if that is in this paragraph.
	before    []use
	beforeTop top
}

// history is how a thing has been mentioned so far.
type history struct {
	times, lastSentence int
	lastPlace           mentions.Place
	lastForm            mentions.Form
}

// use is one place where a sentence mentions a thing.
type use struct {
	// node is the thing, or a REF to it.
	*node
	head  *node
	place mentions.Place
	// isInert is set where no reader looks for what a pronoun means: on a time, and on what something is said to be.
	isInert bool
}

// read asks grammar about a thing. A name that it does not know goes by what the text says that it is.
func (p *planner) read(n *node) phrases.Facts {
	if n.facts == nil {
		facts := p.words.Read(phraseOf(n, "", 0))
		n.facts = &facts
	}
	if n.facts.IsName && n.facts.Pronoun == (phrases.Forms{}) && n.kind != nil {
		kind := p.words.Read(phraseOf(n.kind, "", 0))
		kind.IsName = true
		return kind
	}
	return *n.facts
}

// phraseOf leaves out what cannot change a pronoun, so that more phrases are alike and are read once.
func phraseOf(n *node, r role.Role, depth int) phrases.Phrase {
	const deepest, mostParts = 2, 12
	n = n.entity()
	p := phrases.Phrase{Role: string(r), Lemma: n.Lemma, POS: n.POS}
	p.Feats = only(n.Feats, feat.Number, feat.Gender, feat.Person, feat.Definite, feat.Polite, feat.Literal, feat.NumType)
	if r == role.Modifier && n.Lemma > "1" && n.Lemma[0] != '0' && strings.Trim(n.Lemma, "0123456789") == "" {
		p.Lemma = "2"
	}
	for _, a := range n.below {
		isName := a.role == role.Name && !a.to.has(feat.Literal)
		if depth < deepest && len(p.Parts) < mostParts && (a.isMember() || a.role == role.Modifier || isName) {
			p.Parts = append(p.Parts, phraseOf(a.to, a.role, depth+1))
		}
	}
	return p
}

func only(feats map[string]string, names ...feat.Name) (kept map[string]string) {
	for name, value := range feats {
		if slices.Contains(names, feat.Name(name)) {
			if kept == nil {
				kept = map[string]string{}
			}
			kept[name] = value
		}
	}
	return kept
}

// choose settles the form of a thing that has been said before, at its most prominent use.
func (p *planner) choose(u use, s *sentence) Form {
	thing := u.entity()
	facts := p.read(thing)
	switch {
	case facts.IsPronoun:
		return Full
	case facts.Pronoun == (phrases.Forms{}), u.isInert, u.ref != nil && u.below != nil:
		return Short
	case u.place.Function == mentions.Oblique && !facts.IsPerson:
		// German and French have adverbs for these, "darin" and "y", and not their pronouns.
		return Short
	case !slices.ContainsFunc(p.before, func(other use) bool { return other.entity() == thing }), p.hasRival(u, facts, s):
		return Short
	}
	context := mentions.Context{
		Place: u.place, Last: thing.lastPlace, LastForm: thing.lastForm, Distance: 1, Times: thing.times,
		Person: facts.IsPerson, Plural: facts.Plural,
	}
	if p.model.PrefersPronoun(context) {
		return Pronoun
	}
	return Short
}

// hasRival reports whether a reader could take the pronoun for something else: in the sentence before, or earlier in its own.
func (p *planner) hasRival(u use, facts phrases.Facts, s *sentence) bool {
	thing := u.entity()
	fits := func(other use) bool {
		isPart := other.head == thing && thing.isCoordination()
		return other.entity() != thing && !other.isInert && !isPart && soundAlike(facts, p.read(other.entity()), u.place.Function)
	}
	if slices.ContainsFunc(p.before, fits) {
		return true
	}
	if u.place == (mentions.Place{Function: mentions.Subject, Main: true}) && !s.hasFronting {
		return false
	}
	return slices.ContainsFunc(s.uses, func(other use) bool {
		// A clause's own subject would be a reflexive, and nothing owns itself.
		isBound := other.head == u.head && other.place.Function == mentions.Subject
		return !isBound && other.node != u.head && fits(other)
	})
}

func soundAlike(own, other phrases.Facts, function mentions.Function) bool {
	switch {
	case other.Pronoun == phrases.Forms{}:
		// Its gender is not known, so it may be any but that of things.
		return !other.IsPronoun && !own.Plural && !(other.IsPerson && own.Gender == feat.Neut && !own.IsPerson)
	case function == mentions.Subject:
		return own.Pronoun.Subject == other.Pronoun.Subject
	case function == mentions.Owner:
		return own.Pronoun.Owner == other.Pronoun.Owner
	}
	return own.Pronoun.Object == other.Pronoun.Object
}

// note adds a mention to a thing's history.
func (p *planner) note(u use, sentence int, form Form) {
	thing := u.entity()
	isFirstHere := thing.times == 0 || thing.lastSentence != sentence
	if !isFirstHere && !u.place.Outranks(thing.lastPlace) {
		return
	}
	if isFirstHere {
		thing.times++
	}
	thing.lastSentence, thing.lastPlace = sentence, u.place
	isOwned := thing.child(role.Owner) != nil
	switch {
	case form == Pronoun:
		thing.lastForm = mentions.Pronoun
	case thing.has(feat.Literal) || !thing.has(feat.Definite) && lexicon.Capitalized(thing.Lemma) && p.read(thing).IsName:
		thing.lastForm = mentions.Name
	case form != "" || thing.feat(feat.Definite) == feat.Def || isOwned:
		thing.lastForm = mentions.Definite
	default:
		thing.lastForm = mentions.Indefinite
	}
}
