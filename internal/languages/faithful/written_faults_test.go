package faithful_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"utter/internal/languages/grammar"
	"utter/internal/languages/names/dep"
	"utter/internal/languages/names/feat"
	"utter/internal/languages/names/role"
	"utter/internal/languages/names/upos"
	"utter/internal/languages/tree"
	"utter/schemas"
)

// draft is a finished sentence that a test spoils. No word's lemma, tag or grammemes change.
type draft struct {
	*tree.Tree
	vocabulary
	source schemas.Source
	lang   string
	random *rand.Rand
}

func (d *draft) words() []schemas.Word {
	for i, n := range d.Nodes {
		n.Index = i
	}
	return d.Words()
}

func (d *draft) remove(n *tree.Node) {
	d.Nodes = slices.DeleteFunc(d.Nodes, func(other *tree.Node) bool { return other == n })
}

func (d *draft) insert(before, head *tree.Node, word tree.Word) {
	d.Nodes = slices.Insert(d.Nodes, slices.Index(d.Nodes, before), &tree.Node{Word: word, Parent: head})
}

func (d *draft) add(head *tree.Node, form string, pos upos.Tag, rel dep.Relation) {
	d.insert(head, head, tree.Word{Node: schemas.None, Lemma: form, Form: form, POS: pos, Rel: rel})
}

// swap exchanges the places of two phrases.
func (d *draft) swap(a, b *tree.Node) {
	of := func(head *tree.Node) []*tree.Node {
		return slices.DeleteFunc(slices.Clone(d.Spoken()), func(n *tree.Node) bool { return !n.Under(head) })
	}
	first, second := of(a), of(b)
	var nodes []*tree.Node
	for _, n := range d.Nodes {
		switch {
		case n == first[0]:
			nodes = append(nodes, second...)
		case n == second[0]:
			nodes = append(nodes, first...)
		case !slices.Contains(first, n) && !slices.Contains(second, n):
			nodes = append(nodes, n)
		}
	}
	d.Nodes = nodes
}

// standsAlone leaves out the words inside a token, whose Form no reader sees.
func (d *draft) standsAlone(n *tree.Node) bool {
	return n.TokenSpan == 0 && (n.Index == 0 || d.Nodes[n.Index-1].TokenSpan < 2)
}

// isPinned reports whether a link is a marker of the graph.
func (d *draft) isPinned(n *tree.Node) bool {
	return slices.ContainsFunc(d.source.Links, func(link schemas.Link) bool { return link.Marker == n.Lemma && link.To == n.Parent.Node })
}

func isWord(n *tree.Node) bool { return n.Rel != dep.Punct }

func isNegator(n *tree.Node) bool { return n.Added() && n.IsWord("not", "nicht", "pas") }

// saysGrammeme finds the function words without which a sentence says less than its graph.
func saysGrammeme(n *tree.Node) bool {
	isMarker := n.Rel == dep.Case && n.Parent.Marker == n.Lemma && !n.Parent.Marked(grammar.Member)
	isArticle := n.Rel == dep.Det && n.Parent.IsDefinite() && n.Parent.POS == upos.Noun && len(n.Parent.Children) == 1 &&
		n.Parent.Role != role.Time
	isHelper := n.BaseRel() == dep.Aux && n.Parent.Parent == nil && n.Lemma != "do" && n.Parent.Feats.Has(feat.Tense, feat.Modal)
	return grammar.IsFunctionWord(n) && (isNegator(n) || isMarker || isArticle || isHelper)
}

// mayBeSupplied finds the places where a gap is as good as a pronoun.
func mayBeSupplied(n *tree.Node) bool {
	for above := n.Parent; above != nil; above = above.Parent {
		if above.Role == role.Relative {
			return true
		}
	}
	isSubjectOfInfinitive := n.BaseRel() == dep.Nsubj && (!n.Parent.Has(feat.Tense) || n.Parent.IsCommand())
	return n.Role != role.Owner && (n.Parent.Rel == dep.Conj || n.Parent.ByRel(dep.Conj) != nil || isSubjectOfInfinitive)
}

func isPlainNoun(n *tree.Node) bool {
	return n.IsA(upos.Noun, upos.Propn) && n.Mention == "" && !grammar.IsFronted(n) && !n.Has(feat.Front) && n.Pins == ""
}

func hasTwoNouns(verb *tree.Node) bool {
	return isPlainNoun(verb.Find(func(n *tree.Node) bool { return n.Rel == dep.Nsubj })) && !verb.Has(feat.Existential) &&
		isPlainNoun(verb.Find(func(n *tree.Node) bool { return n.Rel == dep.Obj }))
}

// otherPersons has, for a pronoun, one of the same case for someone else.
var otherPersons = map[string]map[string]string{
	"en": {"he": "she", "she": "he", "it": "he", "him": "them", "her": "him", "his": "her", "its": "their", "their": "his", "them": "him",
		"they": "we", "herself": "himself", "himself": "him", "we": "they", "our": "your", "you": "she", "your": "my", "my": "your", "i": "we"},
	"de": {"er": "sie", "es": "er", "sie": "er", "ihn": "sie", "ihm": "ihr", "sein": "ihr", "seine": "ihre",
		"seinen": "meinen", "ihre": "seine",
		"ihren": "deinen", "ihr": "mein", "ihrer": "unserer", "sich": "mich", "wir": "sie", "uns": "euch", "ich": "du", "ihnen": "ihm"},
	"fr": {"il": "elle", "elle": "il", "ils": "il", "elles": "ils", "le": "la", "la": "les", "les": "le", "lui": "leur",
		"son": "leur", "sa": "ma",
		"ses": "leurs", "leur": "notre", "leurs": "ses", "nous": "vous", "vous": "nous", "votre": "notre", "vos": "nos", "je": "tu"},
}

// otherNumbers has, for a determiner, a form that only the other number has.
var otherNumbers = map[string]string{
	"this": "these", "these": "this", "those": "that", "le": "les", "la": "les", "les": "le", "cette": "ces", "vos": "votre", "votre": "vos",
	"das": "die", "des": "der",
}

func (d *draft) replace(n *tree.Node, forms map[string]string) bool {
	form := forms[strings.ToLower(n.Form)]
	n.Form = form
	return form != ""
}

// writtenFault spoils a sentence at one of the words that fit. It reports false if it cannot.
type writtenFault struct {
	name  string
	fits  func(*tree.Node) bool
	spoil func(*draft, *tree.Node) bool
}

func always(spoil func(*draft, *tree.Node)) func(*draft, *tree.Node) bool {
	return func(d *draft, n *tree.Node) bool { spoil(d, n); return true }
}

var writtenFaults = []writtenFault{
	{"a content word for any word", isWord, always(func(d *draft, n *tree.Node) { n.Form = other(d.random, n.Form, d.content...) })},
	{"an empty form", isWord, always(func(_ *draft, n *tree.Node) { n.Form = "" })},
	{"a doubled form", isWord, always(func(_ *draft, n *tree.Node) { n.Form += " " + n.Form })},
	{"a doubled word", isWord, always(func(d *draft, n *tree.Node) { d.insert(n, n.Parent, n.Word) })},
	{"a dropped content word", func(n *tree.Node) bool { return !n.Added() && n.Mention == "" && n.Children == nil && n.Parent != nil },
		func(d *draft, n *tree.Node) bool {
			d.remove(n)
			return !slices.ContainsFunc(d.Nodes, func(moved *tree.Node) bool { return moved.Origin == n })
		}},
	{"a dropped function word", func(n *tree.Node) bool { return saysGrammeme(n) && n.Children == nil }, always((*draft).remove)},
	{"a dropped pronoun", func(n *tree.Node) bool {
		return (n.Mention == tree.Pronoun || n.Mention == tree.Reflexive) && n.Children == nil && !mayBeSupplied(n)
	}, always(func(d *draft, n *tree.Node) {
		d.remove(n)
		n.Mention, d.Nodes = tree.Gap, append(d.Nodes, n)
	})},
	{"a dropped preposition of place", func(n *tree.Node) bool {
		return n.Rel == dep.Case && n.Parent.POS == upos.Noun && n.Parent.Fills(role.Place, role.Goal) && !n.Parent.IsWord("home")
	}, always((*draft).remove)},
	{"a dropped negator", isNegator, always((*draft).remove)},
	{"a content word as a function word", func(n *tree.Node) bool { return !n.Added() }, always(func(d *draft, n *tree.Node) {
		rel := other(d.random, "", dep.Det, dep.Case, dep.Mark, dep.Aux, dep.Advmod, dep.Expl, dep.Punct, dep.CompoundPrt)
		d.add(n, other(d.random, "", d.content...), other(d.random, "", upos.Det, upos.Adp, upos.Aux, upos.Part, upos.Punct), rel)
	})},
	{"an added negator", func(n *tree.Node) bool { return !n.Added() && !n.Has(feat.Polarity) && n.Role != role.Predicate },
		always(func(d *draft, n *tree.Node) { d.add(n, d.not, upos.Part, dep.Advmod) })},
	{"a negator under another word", func(n *tree.Node) bool { return isNegator(n) && n.Parent.ByRel(dep.Nsubj).IsA(upos.Noun, upos.Pron) },
		always(func(d *draft, n *tree.Node) {
			d.remove(n)
			subject := n.Parent.ByRel(dep.Nsubj)
			d.insert(d.Spoken()[0], subject, n.Word)
		})},
	{"a negator before the subject", func(n *tree.Node) bool {
		return isNegator(n) && n.Parent.Parent == nil && grammar.HasSpokenSubject(n.Parent)
	},
		always(func(d *draft, n *tree.Node) {
			d.remove(n)
			d.insert(d.Nodes[0], n.Parent, n.Word)
		})},
	{"an added article", func(n *tree.Node) bool {
		return n.POS == upos.Noun && n.ByRel(dep.Det) == nil && !n.Has(feat.Definite) && n.Role != role.Time
	},
		always(func(d *draft, n *tree.Node) { d.add(n, d.the, upos.Det, dep.Det) })},
	{"a determiner in the other number", func(n *tree.Node) bool {
		return n.BaseRel() == dep.Det && n.Parent.POS == upos.Noun && n.Parent.Role.IsArgument() && otherNumbers[strings.ToLower(n.Form)] != "" &&
			n.Parent.ByRel(dep.Case) == nil && n.Parent.ByRole(role.Measured) == nil
	}, func(d *draft, n *tree.Node) bool { return d.replace(n, otherNumbers) }},
	{"another stated pronoun", func(n *tree.Node) bool { return n.POS == upos.Pron && !n.Added() && n.Mention == "" },
		func(d *draft, n *tree.Node) bool { return d.replace(n, otherPersons[d.lang]) }},
	{"another pronoun for a later mention", func(n *tree.Node) bool { return n.Mention == tree.Pronoun || n.Mention == tree.Reflexive },
		func(d *draft, n *tree.Node) bool {
			// "Each" may go on with "its" or with "their".
			isFull := func(full *tree.Node) bool { return full.Node == n.Node && full.Mention == "" && full.POS == upos.Det }
			return !slices.ContainsFunc(d.Nodes, isFull) && d.replace(n, otherPersons[d.lang])
		}},
	{"another marker", func(n *tree.Node) bool { return n.Added() && n.Is(dep.Case, dep.Mark) && n.Parent.Marker == n.Lemma },
		func(d *draft, n *tree.Node) bool {
			n.Form = other(d.random, n.Lemma, d.markers...)
			return d.isPinned(n)
		}},
	{"a changed literal", (*tree.Node).Literal, always(func(_ *draft, n *tree.Node) { n.Form += "s" })},
	{"a changed number", func(n *tree.Node) bool { return strings.ContainsAny(n.Form, "123456789") }, always(func(_ *draft, n *tree.Node) {
		at := strings.IndexAny(n.Form, "123456789")
		n.Form = n.Form[:at] + string(n.Form[at]-1) + n.Form[at+1:]
	})},
	{"swapped phrases of subject and object", hasTwoNouns, always(func(d *draft, verb *tree.Node) {
		d.swap(verb.ByRel(dep.Nsubj), verb.Find(func(n *tree.Node) bool { return n.Rel == dep.Obj }))
	})},
	{"swapped forms of subject and object", hasTwoNouns, func(_ *draft, verb *tree.Node) bool {
		subject, object := verb.ByRel(dep.Nsubj), verb.ByRel(dep.Obj)
		subject.Form, object.Form = object.Form, subject.Form
		return !strings.EqualFold(subject.Lemma, object.Lemma)
	}},
	{"swapped forms of members", func(n *tree.Node) bool { return n.Marked(grammar.Member) && !n.Added() && !n.Parent.Added() },
		func(d *draft, n *tree.Node) bool {
			n.Form, n.Parent.Form = n.Parent.Form, n.Form
			return !strings.EqualFold(n.Lemma, n.Parent.Lemma) && d.standsAlone(n.Parent)
		}},
	{"another conjunction", func(n *tree.Node) bool { return n.Rel == dep.Cc && !n.Added() },
		always(func(d *draft, n *tree.Node) { n.Form = other(d.random, n.Lower(), d.conjunctions...) })},
	{"a question mark for a full stop", func(n *tree.Node) bool { return n.Form == "." && n.Added() && n.Parent.Parent == nil },
		always(func(_ *draft, n *tree.Node) { n.Form = "?" })},
}

func plantWritten(t *testing.T, lang string, f writtenFault, fitsToken bool) {
	t.Helper()
	plantEach(t, lang, func(e example, random *rand.Rand) []schemas.Word {
		d := &draft{tree.New(e.words), vocabularies[lang], e.deep.Source, lang, random}
		n := pick(random, d.Spoken(), func(n *tree.Node) bool { return f.fits(n) && (fitsToken || d.standsAlone(n)) })
		if n == nil || !f.spoil(d, n) {
			return nil
		}
		return d.words()
	})
}

func TestEachFaultOfTheWrittenWordsIsFound(t *testing.T) {
	for _, lang := range languages {
		for _, f := range writtenFaults {
			t.Run(lang+"/"+f.name, func(t *testing.T) { plantWritten(t, lang, f, false) })
		}
	}
}

func TestATokenIsReadInPlaceOfItsWords(t *testing.T) {
	others := map[string]string{"du": "aux", "des": "au", "au": "des", "aux": "du", "im": "vom", "am": "zum", "zum": "beim", "zur": "im"}
	opensToken := func(n *tree.Node) bool { return n.TokenSpan == 2 }
	for _, lang := range []string{"de", "fr"} {
		t.Run(lang, func(t *testing.T) {
			plantWritten(t, lang, writtenFault{fits: opensToken, spoil: always(func(d *draft, n *tree.Node) {
				if contraction := others[strings.ToLower(n.Token)]; contraction != "" && d.isPinned(n) {
					n.Token = contraction
				} else {
					n.Token = other(d.random, "", d.content...)
				}
			})}, true)
		})
	}
}

func TestGermanCaseTellsWhoDoesWhat(t *testing.T) {
	cases := map[string]string{"der": "den", "den": "der", "ein": "einen", "einen": "ein",
		"er": "ihn", "ihn": "er", "wir": "uns", "ich": "mich"}
	showsRole := func(n *tree.Node) bool {
		phrase := n
		if n.Rel == dep.Det && n.Mark(grammar.Agreement) == string(feat.Masc) {
			phrase = n.Parent
		}
		return phrase.Is(dep.Nsubj, dep.Obj) && !phrase.Parent.Has(feat.Existential) &&
			cases[strings.ToLower(n.Form)] != "" && !grammar.IsFronted(n)
	}
	plantWritten(t, "de", writtenFault{fits: showsRole, spoil: func(d *draft, n *tree.Node) bool { return d.replace(n, cases) }}, false)
}
