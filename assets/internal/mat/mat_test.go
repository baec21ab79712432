package mat

import (
	"math"
	"strings"
	"testing"
)

const everyKey = `a/b:
	texture_base a/b.png
	texture_normals n.tga
	texture_emissive a/#b_light.png
	texture_mask my mask.png
	kind SCREEN
	base_factor 2.5
	bump_scale 0.1
	roughness_override 0.3
	metalness_factor 0
	specular_factor 0.125
	emissive_factor 1000000
	is_light 1
	light_styles 0
	bsp_radiance 0
	default_radiance 7
	synth_emissive 1
	emissive_threshold 99
`

func TestEveryKeyIsReadAndWritten(t *testing.T) {
	want := Material{
		Base: "a/b.png", Normals: "n.tga", Emissive: "a/#b_light.png", Mask: "my mask.png", Kind: Screen,
		BaseFactor: 2.5, BumpScale: 0.1, RoughnessOverride: 0.3, SpecularFactor: 0.125, EmissiveFactor: 1e6,
		IsLight: true, DefaultRadiance: 7, SynthEmissive: true, EmissiveThreshold: 99,
	}
	if got, problems := Parse(everyKey); got["a/b"] != want || problems != nil {
		t.Errorf("got %+v and %v", got, problems)
	}
	if got := want.Format("a/b"); got != everyKey {
		t.Errorf("it is written as\n%s", got)
	}
}

func TestABadValueChangesNothing(t *testing.T) {
	for line, want := range map[string]string{
		"kind glas": `"glas" is none of [REGULAR CHROME`, "is_light yes": `is_light: "yes" is not a number`, "shine 1": "shine: there is no such key",
		"bump_scale ": "no value", "texture_base a #b": "cannot be the name", "texture_base a:": "cannot be the name",
	} {
		m := Default()
		key, value, _ := strings.Cut(line, " ")
		if err := m.Set("a", key, value); err == nil || !strings.Contains(err.Error(), want) || m != Default() {
			t.Errorf("%s gives %v and %+v", line, err, m)
		}
	}
}

func TestJoinedFilesKeepTheirNames(t *testing.T) {
	if got, problems := Parse("a:\r\n\uFEFF# next\n\uFEFFB\\C:\r\nis_light 1\x1a"); !got["b/c"].IsLight || problems != nil {
		t.Errorf("got %v and %v", got, problems)
	}
}

func TestLimits(t *testing.T) {
	for want, source := range map[string]string{
		"line 1: it is longer than 1024 bytes":               strings.Repeat("a", 1024) + ":",
		"line 101: the rest is left out, after 100 faults":   strings.Repeat("x\n", 1000),
		"line 131073: the rest is left out: a file may have": strings.Repeat("a,\n", 1<<17) + strings.Repeat("is_light 1\n", 1<<17),
		"gives a name of more than 255 bytes":                "abcd:\ntexture_base " + strings.Repeat("**", 64),
	} {
		if _, problems := Parse(source); len(problems) == 0 || !strings.Contains(problems[len(problems)-1].Error(), want) {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyKey)
	f.Add("a,\nb:\n texture_base **_*.png # why\n base_factor 2\n")
	f.Add("a:\nemissive_factor nan\nbump_scale 1e39\ndefault_radiance -inf\nkind\n:\n,")
	f.Fuzz(func(t *testing.T, text string) {
		materials, _ := Parse(text)
		for name, m := range materials {
			if product := float64(m.BaseFactor * m.BumpScale * m.EmissiveFactor * m.DefaultRadiance); math.IsNaN(product) || math.IsInf(product, 0) {
				t.Errorf("%s is %+v", name, m)
			}
			if _, problems := Parse(m.Format("a")); problems != nil {
				t.Errorf("%+v is written with the faults %v", m, problems)
			}
		}
	})
}
