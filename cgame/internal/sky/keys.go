package sky

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// keys reads a map's keys. A bad value gives a warning and the fallback.
type keys struct {
	bsp.Entity
	warn func(error)
}

func (k keys) has(key string) bool { return strings.TrimSpace(k.Get(key)) != "" }

// spelling returns the first of some names for one key that the map uses.
func (k keys) spelling(names ...string) string { return names[max(slices.IndexFunc(names, k.has), 0)] }

func (k keys) refuse(key, wanted string) {
	k.warn(fmt.Errorf("key %q: %q is not %s", key, k.Get(key), wanted))
}

// numbers returns nil unless the key holds one of some counts of numbers.
func (k keys) numbers(key, wanted string, counts ...int) []float32 {
	if !k.has(key) {
		return nil
	}
	values, err := console.ParseFloats(strings.Fields(k.Get(key)))
	if err != nil || !slices.Contains(counts, len(values)) {
		k.refuse(key, wanted)
		return nil
	}
	return values
}

func (k keys) number(key string, fallback, low, high float32) float32 {
	value, err := k.Float(key, fallback)
	if err != nil || k.has(key) && (value < low || value > high) {
		k.refuse(key, fmt.Sprintf("a number from %g to %g", low, high))
		return fallback
	}
	return value
}

// choice returns the index of the name that a key holds, as that name or as the index.
func (k keys) choice(key string, fallback int, names []string) int {
	value := strings.ToLower(strings.TrimSpace(k.Get(key)))
	for i, name := range names {
		if value == name || value == strconv.Itoa(i) {
			return i
		}
	}
	if value != "" {
		k.refuse(key, "one of "+strings.Join(names, ", "))
	}
	return fallback
}

// color takes channels up to 1, or up to 255.
func (k keys) color(key string, fallback mgl32.Vec3) mgl32.Vec3 {
	const wanted = "three numbers from 0 to 1, or to 255"
	rgb := k.numbers(key, wanted, 3)
	switch {
	case rgb == nil:
		return fallback
	case slices.Min(rgb) < 0 || slices.Max(rgb) > 255:
		k.refuse(key, wanted)
		return fallback
	case slices.Max(rgb) > 1:
		return mgl32.Vec3(rgb).Mul(1.0 / 255)
	}
	return mgl32.Vec3(rgb)
}

// direction is of unit length, or zero if the key gives none.
func (k keys) direction(key string) mgl32.Vec3 {
	if v := k.numbers(key, "three numbers", 3); v != nil {
		return unit(mgl32.Vec3(v))
	}
	return mgl32.Vec3{}
}

// unit leaves zero as it is, and overflows for no vector.
func unit(v mgl32.Vec3) mgl32.Vec3 {
	longest := max(mgl32.Abs(v[0]), mgl32.Abs(v[1]), mgl32.Abs(v[2]))
	if longest == 0 {
		return v
	}
	return mgl32.Vec3{v[0] / longest, v[1] / longest, v[2] / longest}.Normalize()
}

// hue scales a colour so that its brightest channel is 1. Black is white.
func hue(color mgl32.Vec3) mgl32.Vec3 { return sharedgame.NewLight(1, color).Color }
