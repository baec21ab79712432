package assets_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
)

var describedKinds = []string{"bsp", "ent", "md2", "md3", "iqm", "sp2", "wal", "pcx", "tga", "png", "bmp", "pak", "pkz"}

func TestDescribeAgreesWithTheCorpus(t *testing.T) {
	for _, fact := range assettest.Facts(t, describedKinds...) {
		// The name gives no hint: the content alone must tell.
		got, err := assets.Describe("file", assettest.ReadCorpus(t, fact.Path))
		if err != nil || got.Kind != fact.Kind {
			t.Errorf("%s: got kind %q and error %v, want %s", fact.Path, got.Kind, err, fact.Kind)
			continue
		}
		counts := map[string]int{}
		for _, count := range got.Counts {
			counts[count.Name] = count.Value
		}
		for key, text := range fact.Values {
			want, err := strconv.ParseInt(text, 0, 64)
			if err != nil || key == "textures_present" { // words, and a fact about the folder
				continue
			}
			if value, ok := counts[key]; !ok || int64(value) != want {
				t.Errorf("%s: got %s = %d (given: %t), want %d", fact.Path, key, value, ok, want)
			}
		}
	}
}

func TestDescribeKnowsWhatItDoesNotRead(t *testing.T) {
	for _, fact := range assettest.Facts(t, "cfg", "dm2", "map", "mat", "ogg", "wal_json", "wav") {
		got, err := assets.Describe(fact.Path, assettest.ReadCorpus(t, fact.Path))
		if !errors.Is(err, assets.ErrUnknownFormat) || !strings.Contains(err.Error(), fact.Path) {
			t.Errorf("%s: got kind %q and error %v, want an unknown format", fact.Path, got.Kind, err)
		}
	}
}
