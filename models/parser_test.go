package models_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"utter/internal/parser"
	"utter/models"
)

// The golden file is v2.utter with a parser trained on ../testdata/tiny.conllu. It is never rewritten.
const firstParser = "testdata/v2-parser.utter"

func TestTheFirstParserFormatOpens(t *testing.T) {
	// The score's digits hold on every machine.
	const want = "the/det/2 cat/nsubj/3 chase/root/0 the/det/6 old/amod/6 box/obj/3 ./punct/3 -0.027213216"
	for _, path := range []string{firstParser, saveParts(t, load(t, firstParser))} {
		p, err := load(t, path).Parser()
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for analyses, err := range p.Parse("The cat chased the old boxes.", parser.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			for _, word := range analyses[0].Tokens {
				got += fmt.Sprintf("%s/%s/%d ", word.Lemma, word.Rel, word.Head)
			}
			got += fmt.Sprint(analyses[0].Score)
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAModelWithNoParserSaysHowToAddOne(t *testing.T) {
	for _, path := range []string{version1, version2} {
		if _, err := load(t, path).Parser(); !errors.Is(err, models.ErrNoParser) || !strings.Contains(err.Error(), "--only parser") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestASpoiledParserShowsOnlyWhenItIsUsed(t *testing.T) {
	whole := bytes.Clone(read(t, firstParser))
	whole[len(whole)-100]++
	altered, missing := filepath.Join(t.TempDir(), "altered.utter"), saveParts(t, load(t, firstParser))
	if err := errors.Join(os.WriteFile(altered, whole, 0o600), os.Remove(missing+"/parser.bin")); err != nil {
		t.Fatal(err)
	}
	changed := func(change func(*parser.Parser)) string {
		model := load(t, firstParser)
		p, err := model.Parser()
		if err != nil {
			t.Fatal(err)
		}
		change(p)
		if err := model.SetParser(p); err != nil {
			t.Fatal(err)
		}
		return saveParts(t, model)
	}
	for want, path := range map[string]string{
		`its part "parser": it is altered`: altered,
		`its part "parser": open`:          missing,
		"found parser version 2":           changed(func(p *parser.Parser) { p.Version++ }),
		"do not fit its layers":            changed(func(p *parser.Parser) { p.Network.State *= 2 }),
		"do not fit its network":           changed(func(p *parser.Parser) { p.Relations = p.Relations[1:] }),
	} {
		checkRealizes(t, path)
		if _, err := load(t, path).Parser(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
