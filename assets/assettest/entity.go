package assettest

import (
	"slices"
	"testing"

	"glint/assets/bsp"
)

// Entity returns an entity of a class, with keys and their values in turn.
func Entity(classname string, pairs ...string) bsp.Entity {
	entity := bsp.Entity{{Key: "classname", Value: classname}}
	for pair := range slices.Chunk(pairs, 2) {
		entity = append(entity, bsp.Pair{Key: pair[0], Value: pair[1]})
	}
	return entity
}

// Encode returns a map's file.
func Encode(t testing.TB, m *bsp.Map) []byte {
	t.Helper()
	data, err := bsp.Encode(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
