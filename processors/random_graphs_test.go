package processors_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"utter/schemas"
)

func oneOf(random *rand.Rand, words string) string {
	options := strings.Fields(words)
	return strings.ReplaceAll(options[random.IntN(len(options))], "_", " ")
}

var randomGrammemes = [][2]string{
	{"Tense", "Pres Past Fut Past Imp"}, {"Aspect", "Perf Prog PerfProg"}, {"Mood", "Imp Cnd Sub Pot Nec"},
	{"Modal", ""}, {"Polite", "Form"}, {"Voice", "Act Pass"}, {"Polarity", "Neg"}, {"Contract", "Yes"},
	{"ClauseType", "Dec Int Exc Frag"}, {"Existential", "Yes"}, {"Number", "Sing Plur"}, {"Definite", "Def Ind"},
	{"Degree", "Pos Cmp Sup"}, {"Person", "1 2 3"}, {"Gender", "Masc Fem Neut"}, {"Poss", "Yes"}, {"Reflex", "Yes"},
	{"NumType", "Ord Card"}, {"Front", "Yes"}, {"Enclose", "Quote Paren Comma"}, {"Literal", "Yes"},
}

// In each language's lemmas, the last two coordinate.
var randomWords = map[string]struct{ lemmas, modals, markers string }{
	"en": {
		`see give want say be have rain seem expect depend put know make let sleep frobnicate take_off
		dog child water lot kilo Monday Paris Anna credit_card zorch hour I you he we they who what this all some
		big good expensive likely open very never where when how yesterday three 1 18% $5 14:30 <b> é 日本 and or`,
		"can could must should may ought need have_to", "with to because in_order_to than none for ago 's if",
	},
	"de": {
		`sehen geben wollen sagen sein haben regnen scheinen helfen warten legen wissen lassen ankommen versuchen freuen zorchen
		Hund Kind Wasser Frau Student Kilo Montag Berlin Anna Haustür Zorch ich du er wir sie es wer was dieser alle kein
		groß gut teuer offen sehr nie wo wann wie gestern drei 1 18% 5_€ 14:30 <b> é 日本 und oder`,
		"können müssen sollen dürfen wollen", "mit zu weil um als none für in wenn dass wegen",
	},
	"fr": {
		`voir donner vouloir dire être avoir pleuvoir sembler aider dépendre mettre savoir faire aller essayer laver zorcher
		chien enfant eau femme homme kilo lundi Paris Anna hôtel zorche je tu il nous elles on qui quoi ce tout
		grand bon cher ouvert très jamais où quand comment hier trois 1 18% 5_€ 14:30 <b> é 日本 et ou`,
		"pouvoir devoir vouloir", "avec à parce_que pour que none de dans si sans",
	},
}

// randomGraph is connected and valid, and nothing more: most of it is nonsense.
func randomGraph(random *rand.Rand, lang string, size int) schemas.Graph {
	g, words := schemas.Graph{Lang: lang}, randomWords[lang]
	lemmas := strings.Fields(words.lemmas)
	id := func(i int) string { return "n" + strconv.Itoa(i) }
	members := map[int]int{}
	link := func(from, to int) {
		role := oneOf(random, "A1 A1 A1 A2 A2 A2 A3 mod mod LOC DIR TMP POSS AM AM APPOS NAME PARATAXIS ADDRESSEE DEP")
		edge := schemas.Edge{From: id(from), To: id(to), Role: role}
		if slices.Contains(lemmas[len(lemmas)-2:], g.Nodes[from].Lemma) && random.IntN(5) > 0 || random.IntN(60) == 0 {
			members[from]++
			edge.Role = "op" + strconv.Itoa(members[from])
		}
		if random.IntN(6) == 0 {
			edge.Marker = oneOf(random, words.markers)
		}
		g.Edges = append(g.Edges, edge)
	}
	for i := range size {
		node := schemas.Node{ID: id(i), Lemma: oneOf(random, words.lemmas), Feats: map[string]string{}}
		for random.IntN(2) == 0 {
			grammeme := randomGrammemes[random.IntN(len(randomGrammemes))]
			node.Feats[grammeme[0]] = oneOf(random, cmp.Or(grammeme[1], words.modals))
		}
		if random.IntN(8) == 0 {
			node.POS = oneOf(random, "NOUN VERB ADJ ADV PROPN PRON AUX NUM DET ADP X PUNCT CCONJ")
		}
		if g.Nodes = append(g.Nodes, node); i == 0 {
			continue
		}
		if other := random.IntN(i); random.IntN(6) == 0 {
			link(i, other)
		} else if link(other, i); g.Edges[len(g.Edges)-1].Role == "NAME" && random.IntN(2) == 0 {
			node.Feats["lin"] = fmt.Sprintf("%+d", i*(1-2*random.IntN(2)))
		}
	}
	for size > 1 && random.IntN(2) == 0 {
		if from, to := random.IntN(size), random.IntN(size); from != to {
			link(from, to)
		}
	}
	if random.IntN(4) > 0 {
		g.Top = id(0)
	}
	return g
}

// scrambled is the same graph with other ids, and its nodes and edges in another order.
func scrambled(random *rand.Rand, g schemas.Graph) schemas.Graph {
	renamed := map[string]string{}
	for i, number := range random.Perm(len(g.Nodes)) {
		renamed[g.Nodes[i].ID] = "x" + strconv.Itoa(number)
	}
	g.Top, g.Nodes, g.Edges = renamed[g.Top], slices.Clone(g.Nodes), slices.Clone(g.Edges)
	for i := range g.Nodes {
		g.Nodes[i].ID = renamed[g.Nodes[i].ID]
	}
	for i := range g.Edges {
		g.Edges[i].From, g.Edges[i].To = renamed[g.Edges[i].From], renamed[g.Edges[i].To]
	}
	random.Shuffle(len(g.Nodes), func(i, j int) { g.Nodes[i], g.Nodes[j] = g.Nodes[j], g.Nodes[i] })
	random.Shuffle(len(g.Edges), func(i, j int) { g.Edges[i], g.Edges[j] = g.Edges[j], g.Edges[i] })
	return g
}

// withForms pins a form or a style on some nodes. A clause that something else makes finite gets no VerbForm, since that is refused.
func withForms(random *rand.Rand, g schemas.Graph) schemas.Graph {
	for _, node := range g.Nodes {
		isJoined := slices.ContainsFunc(g.Edges, func(e schemas.Edge) bool {
			return strings.HasPrefix(e.Role, "op") && (e.From == node.ID || e.To == node.ID)
		})
		switch f := node.Feats; {
		case random.IntN(8) > 0:
		case isJoined || f["Tense"]+f["Mood"]+f["Modal"]+f["Existential"]+f["Voice"] != "":
			f["Style"] = oneOf(random, "Arch Coll")
		default:
			f["VerbForm"] = oneOf(random, "Inf Ger Part")
		}
	}
	return g
}
