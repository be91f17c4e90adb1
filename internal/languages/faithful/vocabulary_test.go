package faithful_test

import (
	"strings"
	"utter/internal/languages/names/feat"
)

// vocabulary has the words that faults put into a language's sentences.
type vocabulary struct {
	content, modals, markers, conjunctions, pronouns []string
	not, the                                         string
	// degrees are those that never look alike, as the two of "le plus bas niveau" do.
	degrees []feat.Value
	// swaps has, for a function word's lemma, another of its kind.
	swaps map[string]string
}

var vocabularies = map[string]vocabulary{
	"en": {
		content: strings.Fields("wolf wolves stole angry quickly"), modals: strings.Fields("can must may should"),
		markers: strings.Fields("under without despite behind"), conjunctions: strings.Fields("and or but"),
		pronouns: strings.Fields("I we he she they"), not: "not", the: "the", degrees: []feat.Value{"", feat.Cmp, feat.Sup},
		swaps: map[string]string{"the": "a", "a": "the", "not": "also", "have": "be", "be": "have", "will": "may", "must": "may", "can": "must"},
	},
	"de": {
		content: strings.Fields("Wolf Wölfe stahl wütend schnellstens"), modals: strings.Fields("können müssen dürfen wollen"),
		markers: strings.Fields("unter ohne trotz hinter"), conjunctions: strings.Fields("und oder aber"),
		pronouns: strings.Fields("ich du er wir"), not: "nicht", the: "der", degrees: []feat.Value{"", feat.Cmp, feat.Sup},
		swaps: map[string]string{"der": "ein", "ein": "der", "nicht": "auch", "kein": "ein",
			"werden": "wollen", "müssen": "dürfen", "können": "müssen"},
	},
	"fr": {
		content: strings.Fields("loup louves vola furieux vitement"), modals: strings.Fields("pouvoir devoir vouloir"),
		markers: strings.Fields("sous sans malgré derrière"), conjunctions: strings.Fields("et ou mais"),
		pronouns: strings.Fields("je tu il elle nous"), not: "pas", the: "le", degrees: []feat.Value{""},
		swaps: map[string]string{"le": "un", "un": "le", "pas": "aussi", "devoir": "pouvoir", "pouvoir": "devoir"},
	},
}
