// Package mat reads .mat files, which say how textures and skins look.
package mat

import (
	"errors"
	"fmt"
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"

	"glint/assets/internal/gamepath"
)

// Material is one entry. A picture's name is "" where there is none.
type Material struct {
	Base     string // sRGB colour; its alpha is roughness
	Normals  string // linear; its alpha is metalness
	Emissive string
	Mask     string // holes where red is below a half
	Kind     string // in upper case

	BaseFactor, BumpScale, EmissiveFactor float32
	// With BSPRadiance, a light-flagged face's value scales the emission. Otherwise DefaultRadiance does.
	BSPRadiance     bool
	DefaultRadiance float32
}

// maxFactor is far above any real use, and keeps products of factors finite.
const maxFactor = 1e6

// A name may hold a #, so only one that starts a word begins a comment.
var comment = regexp.MustCompile(`(^|\s)#.*`)

// Parse adds a file's entries to materials, in place of earlier ones of the same names.
// It goes on after a line that it cannot read, and returns an error for each.
func Parse(text string, materials map[string]Material) (problems []error) {
	var group []string
	listing, number := false, 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		line = strings.TrimSpace(comment.ReplaceAllString(line, ""))
		switch {
		case line == "":
		case strings.HasSuffix(line, ",") || strings.HasSuffix(line, ":"):
			if !listing {
				group = nil
			}
			name := gamepath.Fold(strings.TrimSpace(line[:len(line)-1]))
			group, listing = append(group, name), strings.HasSuffix(line, ",")
			materials[name] = Material{BaseFactor: 1, BumpScale: 1, EmissiveFactor: 1, BSPRadiance: true, DefaultRadiance: 1}
		default:
			listing = false
			if err := apply(materials, group, line); err != nil {
				problems = append(problems, fmt.Errorf("line %d: %w", number, err))
			}
		}
	}
	return problems
}

func apply(materials map[string]Material, group []string, line string) error {
	if len(group) == 0 {
		return errors.New(`a key comes before any name; a name ends with ":"`)
	}
	key := strings.Fields(line)[0]
	value := strings.TrimSpace(line[len(key):])
	for _, name := range group {
		m := materials[name]
		if err := m.set(name, strings.ToLower(key), value); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		materials[name] = m
	}
	return nil
}

func (m *Material) set(name, key, value string) (err error) {
	pictures := map[string]*string{"texture_base": &m.Base, "texture_normals": &m.Normals, "texture_emissive": &m.Emissive, "texture_mask": &m.Mask}
	numbers := map[string]*float32{
		"base_factor": &m.BaseFactor, "bump_scale": &m.BumpScale, "emissive_factor": &m.EmissiveFactor, "default_radiance": &m.DefaultRadiance,
	}
	if value == "" {
		return errors.New("it has no value")
	}
	if picture := pictures[key]; picture != nil {
		if *picture = strings.NewReplacer("**", name, "*", path.Base(name)).Replace(value); value == "0" {
			*picture = ""
		}
		return nil
	}
	if key == "kind" {
		m.Kind = strings.ToUpper(value)
		return nil
	}
	number, err := strconv.ParseFloat(value, 32)
	known := numbers[key] != nil || key == "bsp_radiance" || isUnused(key)
	switch {
	case !known:
		return errors.New("there is no such key")
	case err != nil || !(math.Abs(number) <= maxFactor):
		return fmt.Errorf("%q is not a number such as 0.5, up to a million", value)
	case numbers[key] != nil:
		*numbers[key] = float32(number)
	case key == "bsp_radiance":
		m.BSPRadiance = number != 0
	}
	return nil
}

// isUnused holds for the keys of the format that a Lambertian surface has no use for.
func isUnused(key string) bool {
	switch key {
	case "metalness_factor", "specular_factor", "roughness_override", "is_light", "light_styles", "synth_emissive", "emissive_threshold":
		return true
	}
	return false
}
