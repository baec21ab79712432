package gametest

import (
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/assets/mapc"
	"glint/server/internal/game"
)

// CorpusLevel plays a map of a game folder in the corpus, compiled if need be, and lets it pick its dialect.
func (s Setup) CorpusLevel(t testing.TB, folder, name string) *Game {
	library := s.Files.Library(t, append(slices.Clip(s.Folders), assettest.Corpus(t, folder))...)
	library.Compile = func(name string, source []byte) ([]byte, error) {
		result, err := mapc.Compile(name, source, library.Files(), mapc.Options{})
		if err != nil {
			return nil, err
		}
		return result.BSP, nil
	}
	level, err := library.Level(name)
	if err != nil {
		t.Fatal(err)
	}
	return s.enter(t, level, library)
}

// OfClass returns the first entity of a class, and ends the test if there is none.
func (g *Game) OfClass(class string) *game.Entity {
	for actor := range g.Where(func(e *game.Entity) bool { return e.Classname == class }) {
		return actor.Core()
	}
	g.T.Helper()
	g.T.Fatalf("at %v s there is no %s\n%s", g.Time().Seconds(), class, &g.Log)
	return nil
}
