package mat

import (
	"math"
	"testing"
)

func FuzzParse(f *testing.F) {
	f.Add("a,\nb:\n texture_base **_*.png # why\n base_factor 2\n")
	f.Add("a:\nemissive_factor nan\nbump_scale 1e39\ndefault_radiance -inf\nkind\n:\n,")
	f.Fuzz(func(t *testing.T, text string) {
		materials := map[string]Material{}
		Parse(text, materials)
		for name, m := range materials {
			if product := float64(m.BaseFactor * m.BumpScale * m.EmissiveFactor * m.DefaultRadiance); math.IsNaN(product) || math.IsInf(product, 0) {
				t.Errorf("%s is %+v", name, m)
			}
		}
	})
}
