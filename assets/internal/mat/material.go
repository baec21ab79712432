// Package mat reads and writes .mat files, which say how textures and skins look.
package mat

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Material is one entry. A picture's name is "" where there is none.
type Material struct {
	Base     string // sRGB colour; its alpha is roughness
	Normals  string // linear; its alpha is metalness
	Emissive string
	Mask     string // holes where red is below a half
	Kind     Kind

	BaseFactor, BumpScale, MetalnessFactor, SpecularFactor, EmissiveFactor float32
	// RoughnessOverride is a lower bound.
	RoughnessOverride float32

	IsLight, LightStyles bool
	// With BSPRadiance, a light-flagged face's value scales the emission. Otherwise DefaultRadiance does.
	BSPRadiance     bool
	DefaultRadiance float32
	// With SynthEmissive the texels of Base glow whose largest channel reaches EmissiveThreshold, out of 255.
	SynthEmissive     bool
	EmissiveThreshold float32
}

// Default returns an entry without keys.
func Default() Material {
	return Material{
		BaseFactor: 1, BumpScale: 1, MetalnessFactor: 1, SpecularFactor: 1, EmissiveFactor: 1, RoughnessOverride: -1,
		LightStyles: true, BSPRadiance: true, DefaultRadiance: 1, EmissiveThreshold: 215,
	}
}

// Kind is the value of the key kind, or "" without one.
type Kind string

// The kinds.
const (
	Regular   Kind = "REGULAR"
	Chrome    Kind = "CHROME"
	Glass     Kind = "GLASS"
	Water     Kind = "WATER"
	Slime     Kind = "SLIME"
	Lava      Kind = "LAVA"
	Sky       Kind = "SKY"
	Invisible Kind = "INVISIBLE"
	Screen    Kind = "SCREEN"
	Camera    Kind = "CAMERA"
	Unlit     Kind = "UNLIT"
)

var kinds = [...]Kind{Regular, Chrome, Glass, Water, Slime, Lava, Sky, Invisible, Screen, Camera, Unlit}

// maxFactor is far above any real use, and keeps products of factors finite.
const maxFactor = 1e6

const maxPictureName = 255

// none is the value that stands for no picture, and for no kind.
const none = "0"

// key is a key of the format, with the *string, *Kind, *float32 or *bool that holds its value.
type key struct {
	name  string
	value any
}

func (m *Material) keys() []key {
	return []key{
		{"texture_base", &m.Base}, {"texture_normals", &m.Normals}, {"texture_emissive", &m.Emissive}, {"texture_mask", &m.Mask},
		{"kind", &m.Kind}, {"base_factor", &m.BaseFactor}, {"bump_scale", &m.BumpScale}, {"roughness_override", &m.RoughnessOverride},
		{"metalness_factor", &m.MetalnessFactor}, {"specular_factor", &m.SpecularFactor}, {"emissive_factor", &m.EmissiveFactor},
		{"is_light", &m.IsLight}, {"light_styles", &m.LightStyles}, {"bsp_radiance", &m.BSPRadiance}, {"default_radiance", &m.DefaultRadiance},
		{"synth_emissive", &m.SynthEmissive}, {"emissive_threshold", &m.EmissiveThreshold},
	}
}

// Keys returns the name of every key.
func Keys() []string {
	var names []string
	for _, k := range new(Material).keys() {
		names = append(names, k.name)
	}
	return names
}

// Set gives a key of the entry that has a name the value that a file would spell so. After an error m is unchanged.
func (m *Material) Set(name, keyName, value string) error {
	keys := m.keys()
	at := slices.IndexFunc(keys, func(k key) bool { return strings.EqualFold(k.name, keyName) })
	if at < 0 {
		return fmt.Errorf("%s: there is no such key", keyName)
	}
	if err := keys[at].set(name, strings.TrimSpace(value)); err != nil {
		return fmt.Errorf("%s: %w", keyName, err)
	}
	return nil
}

func (k key) set(name, text string) error {
	if text == "" {
		return errors.New("it has no value")
	}
	switch value := k.value.(type) {
	case *string:
		return setPicture(value, name, text)
	case *Kind:
		return setKind(value, text)
	}
	number, err := strconv.ParseFloat(text, 32)
	if err != nil || !(math.Abs(number) <= maxFactor) {
		return fmt.Errorf("%q is not a number such as 0.5, up to a million", text)
	}
	switch value := k.value.(type) {
	case *float32:
		*value = float32(number)
	case *bool:
		*value = number != 0
	}
	return nil
}

func setPicture(picture *string, name, text string) error {
	file := strings.NewReplacer("**", name, "*", path.Base(name)).Replace(text)
	switch {
	case text == none:
		file = ""
	case len(file) > maxPictureName:
		return fmt.Errorf("%.40q gives a name of more than %d bytes", text, maxPictureName)
	case comment.MatchString(file) || strings.TrimFunc(file, isBlank) != file || isName(file) || strings.ContainsAny(file, "\r\n"):
		return fmt.Errorf("%q cannot be the name of a picture", file)
	}
	*picture = file
	return nil
}

func setKind(kind *Kind, text string) error {
	named := Kind(strings.ToUpper(text))
	switch {
	case text == none:
		named = ""
	case !slices.Contains(kinds[:], named):
		return fmt.Errorf("%q is none of %v", text, kinds)
	}
	*kind = named
	return nil
}

func (k key) text() string {
	var text string
	switch value := k.value.(type) {
	case *string:
		text = *value
	case *Kind:
		text = string(*value)
	case *float32:
		text = strconv.FormatFloat(float64(*value), 'f', -1, 32)
	case *bool:
		if *value {
			text = "1"
		}
	}
	if text == "" {
		return none
	}
	return text
}

// Format returns m as the entry of a name, with every key that has a value.
func (m Material) Format(name string) string {
	var entry strings.Builder
	fmt.Fprintf(&entry, "%s:\n", name)
	for _, k := range m.keys() {
		switch k.value.(type) {
		case *string, *Kind:
			if k.text() == none {
				continue
			}
		}
		fmt.Fprintf(&entry, "\t%s %s\n", k.name, k.text())
	}
	return entry.String()
}
