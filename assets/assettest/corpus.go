// Package assettest gives tests their content: outside files, and small maps built in memory.
package assettest

import (
	"os"
	"path/filepath"
	"testing"

	"glint/assets/bsp"
)

// Skip ends a test that this machine cannot run. In CI, which must have everything, it fails.
func Skip(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("would skip, which CI forbids: %s", reason)
	}
	t.Skip(reason)
}

// Corpus returns the path of a file or folder in the corpus of outside files.
// The oracle's answers lie beside it, at "../oracle".
func Corpus(t testing.TB, name string) string {
	t.Helper()
	root := os.Getenv("GLINT_CORPUS")
	if root == "" {
		root = "../shared/corpus"
	}
	if !filepath.IsAbs(root) {
		root = filepath.Join(projectRoot(t), root)
	}
	if _, err := os.Stat(filepath.Join(root, "FACTS.tsv")); err != nil {
		Skip(t, "no corpus at "+root+"; set GLINT_CORPUS")
	}
	return filepath.Join(root, filepath.FromSlash(name))
}

// ReadCorpus returns the contents of a corpus file.
func ReadCorpus(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Corpus(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// CorpusMap returns a compiled map of the corpus.
func CorpusMap(t testing.TB, name string) *bsp.Map {
	t.Helper()
	m, err := bsp.Decode(ReadCorpus(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func projectRoot(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	t.Fatalf("the test runs outside the project: %v", err)
	return ""
}
