package protocol

import (
	"errors"
	"testing"
)

func TestBadSchemasAreRefused(t *testing.T) {
	schema := func(fields ...field[entity]) []byte {
		var w bitWriter
		(&table[entity]{fields: fields}).writeSchema(&w)
		playerTable.writeSchema(&w)
		return w.finish()
	}
	skin := field[entity]{name: "Skin", kind: kindInteger}
	_, err := NewRecordedStream(schema(skin))
	must(t, err)
	for name, bad := range map[string][]byte{
		"empty":           nil,
		"cut":             schema(skin)[:50],
		"a field twice":   schema(skin, skin),
		"an unknown kind": schema(field[entity]{name: "Skin", kind: 99}),
	} {
		if _, err := NewRecordedStream(bad); !errors.Is(err, errMalformed) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
