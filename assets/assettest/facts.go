package assettest

import (
	"slices"
	"strings"
	"testing"
)

// Fact is what the corpus records about one of its files.
type Fact struct {
	Path, Kind string
	Values     map[string]string
}

// Facts returns the corpus's files of the given kinds, such as "bsp" and "md2".
func Facts(t testing.TB, kinds ...string) []Fact {
	t.Helper()
	const pathColumn, kindColumn, valuesColumn = 0, 1, 4
	var facts []Fact
	for line := range strings.Lines(string(ReadCorpus(t, "FACTS.tsv"))) {
		columns := strings.Split(line, "\t")
		if len(columns) <= valuesColumn || !slices.Contains(kinds, columns[kindColumn]) {
			continue
		}
		fact := Fact{Path: columns[pathColumn], Kind: columns[kindColumn], Values: map[string]string{}}
		for pair := range strings.FieldsSeq(columns[valuesColumn]) {
			key, value, _ := strings.Cut(pair, "=")
			fact.Values[key] = value
		}
		facts = append(facts, fact)
	}
	if len(facts) == 0 {
		t.Fatalf("the corpus has no file of the kinds %q", kinds)
	}
	return facts
}
