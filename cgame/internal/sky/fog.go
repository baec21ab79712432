package sky

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/renderer/scene"
)

const (
	farthest = 1e6
	// Quake's fog leaves exp(-(density × d / 64)²). Ours agrees where half is left, with this √ln 2 / 64.
	perQuakeDensity = 0.83255461 / 64
)

// fog reads the keys of Quake II's re-release, and over them our own.
func (k keys) fog() scene.Fog {
	fog := scene.Fog{Color: mgl32.Vec3{0.9, 0.9, 0.9}, Forward: 0.5}
	fog.Density = k.number("fog_density", 0, 0, 64) * perQuakeDensity
	if density := k.number("heightfog_density", 0, 0, 1); density > fog.Density {
		fog.Density, fog.Base = density, k.number("heightfog_start_dist", 0, -farthest, farthest)
		if falloff := k.number("heightfog_falloff", 0, 0, 1); falloff > 1/farthest {
			fog.Height = 1 / falloff
		}
		fog.Color = k.color("heightfog_start_color", fog.Color).Add(k.color("heightfog_end_color", fog.Color)).Mul(0.5)
	}
	return k.changeFog(fog)
}

func (k keys) changeFog(fog scene.Fog) scene.Fog {
	if distance := k.number("fog_distance", Unset, 0, farthest); distance == 0 {
		fog.Density = 0
	} else if distance > 0 {
		fog.Density = math.Ln2 / max(distance, 1)
	}
	fog.Color = k.color("fog_color", fog.Color)
	fog.Base, fog.Height = k.number("fog_base", fog.Base, -farthest, farthest), k.number("fog_height", fog.Height, 0, farthest)
	fog.Forward = k.number("fog_forward", fog.Forward, 0, 0.9)
	return fog
}

// FogProperties returns what follows "fog_" in the keys that ChangeFog takes.
func FogProperties() []string { return []string{"distance", "color", "base", "height", "forward"} }

// ChangeFog returns a fog as one more key of a map would leave it.
func ChangeFog(fog scene.Fog, property, value string) (changed scene.Fog, err error) {
	if !slices.Contains(FogProperties(), property) {
		return fog, fmt.Errorf("%q is not one of %s", property, strings.Join(FogProperties(), ", "))
	}
	k := keys{Entity: bsp.Entity{{Key: "fog_" + property, Value: value}}, warn: func(problem error) { err = problem }}
	if !k.has("fog_" + property) {
		return fog, errors.New(property + " needs a value")
	}
	changed = k.changeFog(fog)
	return changed, err
}

// FogKeys returns the lines of a worldspawn that give a fog.
func FogKeys(fog scene.Fog) string {
	var distance float32
	if fog.Density > 0 {
		distance = min(math.Ln2/fog.Density, farthest)
	}
	return fmt.Sprintf(`"fog_distance" "%.0f"
"fog_color" "%.3g %.3g %.3g"
"fog_base" "%g"
"fog_height" "%g"
"fog_forward" "%g"
`, distance, fog.Color[0], fog.Color[1], fog.Color[2], fog.Base, fog.Height, fog.Forward)
}
