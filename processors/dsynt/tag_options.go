package dsynt

import (
	"cmp"
	"slices"
	"strings"

	"utter/internal/languages/grammar"
	"utter/internal/languages/lexicon"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/schemas"
)

// untagged gives a member of a coordination the tense and the subject of the whole.
func (g *graph) untagged(node int) grammar.Untagged {
	word := grammar.Untagged{
		Lemma: g.Concepts[node].Lemma, Feats: g.feats(node), In: g.roles(g.in[node]), Out: g.roles(g.out[node]), Top: node == g.top,
	}
	for _, i := range g.out[node] {
		link := g.Links[i]
		if link.Marker != "" {
			word.Markers = append(word.Markers, link.Marker)
		}
		word.HasAmount = word.HasAmount || roleOf(link) == role.Adjunct && strings.ContainsAny(g.Concepts[link.To].Lemma, "0123456789")
	}
	for _, i := range g.in[node] {
		if roleOf(g.Links[i]) == role.A1 {
			word.Modifiers = append(word.Modifiers, g.Concepts[g.Links[i].From].Lemma)
		}
		word.Link = cmp.Or(word.Link, g.Links[i].Marker)
		if roleOf(g.Links[i]) == role.A2 {
			word.Governor = g.Concepts[g.Links[i].From].Lemma
		}
		if !g.joinsMember(i) {
			continue
		}
		whole := g.Links[i].From
		for _, j := range g.in[whole] {
			if roleOf(g.Links[j]) == role.A2 {
				word.Governor = g.Concepts[g.Links[j].From].Lemma
			}
		}
		if !g.tensed(node) && g.tensed(whole) {
			word.Feats = word.Feats.With(feat.Tense, cmp.Or(g.feat(whole, feat.Tense), feat.Pres))
			word.Out = append(word.Out, slices.DeleteFunc(g.roles(g.out[whole]), func(r role.Role) bool { return r == role.Member })...)
		}
	}
	return word
}

// tagOptions lists the tags that a node could have, with facts about its lemma.
func (g *graph) tagOptions(language grammar.Language, node int) (options []upos.Tag, hints []string) {
	word := g.untagged(node)
	word.DescribesNoun = slices.ContainsFunc(g.out[node], func(i int) bool {
		return roleOf(g.Links[i]) == role.A1 && g.seemsNoun(language.Words, g.core(g.Links[i].To))
	})
	if options = g.expressingTags(word, node); len(options) == 1 {
		return options, nil
	}
	stated := language.Words.User.Tags(word.Lemma)
	isUnstated := func(tag upos.Tag) bool { return !slices.Contains(stated, string(tag)) }
	if kept := slices.DeleteFunc(slices.Clone(options), isUnstated); len(kept) > 0 {
		return kept, nil
	}
	if slices.Contains(options, upos.Propn) && isKnownName(language.Words, word) {
		return []upos.Tag{upos.Propn}, nil
	}
	// A Number on a word that can only be a verb pins its agreement.
	mayAgree := word.Feats.Has(feat.Number) && g.tensed(node) && !word.Feats.Has(feat.Definite, feat.Literal)
	if mayAgree && isOnlyVerb(language.Words, word.Lemma) {
		return []upos.Tag{upos.Verb}, nil
	}
	// The grammemes say that it is nominal, and the treebank knows it as just one such thing.
	known := upos.Tag(language.Words.Tags[word.Lemma])
	if !slices.Contains(options, upos.Verb) && word.Feats.Has(feat.Definite, feat.Number) && (known == upos.Noun || known == upos.Propn) {
		return []upos.Tag{known}, nil
	}
	if !language.HasPack() {
		return options, nil
	}
	return language.Generator.Tags(word, options)
}

// isKnownName finds a country, or a place or first name that the user's lexicon states.
func isKnownName(words *lexicon.Lexicon, word grammar.Untagged) bool {
	if !lexicon.Capitalized(word.Lemma) {
		return false
	}
	about := words.About(word.Lemma)
	return words.User.StatesTraits(word.Lemma) && about.Is(lexicon.Country|lexicon.Region|lexicon.City|lexicon.River|lexicon.FirstName) ||
		!word.Governs(role.A1) && about.IsOwn() && about.Is(lexicon.Country)
}

// expressingTags are those that can express the node's grammemes.
func (g *graph) expressingTags(word grammar.Untagged, node int) []upos.Tag {
	hangsFromArgument := len(word.In) == 0 && g.top != schemas.None && !word.Top && word.Governs(role.A2)
	switch feats := word.Feats; {
	case word.Governs(role.Member):
		return []upos.Tag{upos.Cconj}
	case feats.Has(feat.Literal) && (strings.Trim(word.Lemma, "+-−0123456789.,/½¼¾") == "" || grammar.IsFigure(word.Lemma)):
		return []upos.Tag{upos.Num}
	case feats.Has(feat.Literal) && word.OnlyDescribes():
		// The pack knows a count: "3 to 5".
		return []upos.Tag{upos.Propn, upos.Num}
	case feats.Has(feat.Literal):
		return []upos.Tag{upos.Propn}
	case feats.Has(feat.Voice, feat.Existential):
		return []upos.Tag{upos.Verb}
	case feats.Has(feat.Definite), feats.Has(feat.Number) && word.Feats.Get(feat.Mood) != feat.Imp && !feats.Has(feat.Person):
		return nominalTags
	case feats.Has(feat.Number) && !g.tensed(node):
		return nominalTags
	case feats.Has(feat.Degree) && g.tensed(node):
		return []upos.Tag{upos.Adj}
	case feats.Has(feat.Degree):
		return []upos.Tag{upos.Adj, upos.Adv}
	case hangsFromArgument && !word.Governs(role.A1):
		// Only a clause could hang from its own object: "figures released on Friday".
		return []upos.Tag{upos.Verb}
	case g.tensed(node):
		return []upos.Tag{upos.Verb, upos.Adj, upos.Noun, upos.Propn, upos.Aux}
	case hangsFromArgument:
		return []upos.Tag{upos.Verb, upos.Adj, upos.Adv}
	case !word.Governs(role.A1, role.A2) && g.hasPeer(node, func(peer int) bool { return g.feats(peer).Has(feat.Definite, feat.Number) }):
		return slices.DeleteFunc(slices.Clone(allTags), func(tag upos.Tag) bool { return tag == upos.Verb })
	}
	return allTags
}

// hasPeer reports whether another member of a node's coordination matches.
func (g *graph) hasPeer(node int, match func(peer int) bool) bool {
	return slices.ContainsFunc(g.in[node], func(i int) bool {
		return g.joinsMember(i) && slices.ContainsFunc(g.out[g.Links[i].From], func(j int) bool {
			return j != i && g.joinsMember(j) && match(g.Links[j].To)
		})
	})
}

func isOnlyVerb(words *lexicon.Lexicon, lemma string) bool {
	tags := strings.Fields(words.Tags[lemma])
	isVerbal := len(tags) > 0 && (tags[0] == string(upos.Verb) || tags[0] == string(upos.Aux))
	return isVerbal && !slices.Contains(tags, string(upos.Noun)) && !words.About(lemma).Classes.Has(upos.Noun)
}
