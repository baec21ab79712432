package fx

import (
	"fmt"
	"slices"

	"glint/renderer/scene"
)

// picture names a set of pictures, of which each particle shows one.
type picture uint8

const (
	dot picture = iota // the renderer's own
	smoke
	fire
	spray
	chip
	star
	tongue
	streak
	flare
	ring
	bubble
	screen
	hole
	scorch
	splat
)

var pictureNames = [...]string{
	smoke: "smoke", fire: "fire", spray: "spray", chip: "chip", star: "star", tongue: "tongue", streak: "streak",
	flare: "flare", ring: "ring", bubble: "bubble", screen: "screen", hole: "hole", scorch: "scorch", splat: "splat",
}

// Content finds what need not exist, and returns nil for what does not.
type Content interface {
	OptionalTexture(name string) scene.Texture
	OptionalModel(name string) *scene.Model
}

// Kit is the pictures and models of effects. A soft dot stands in for a picture that is missing.
type Kit struct {
	pictures [len(pictureNames)][]scene.Texture
	models   [len(shapes)]*scene.Model
}

// LoadKit takes each set of pictures from sprites/fx_NAME1 on, for as long as there are any.
func LoadKit(content Content) *Kit {
	const maxVariants = 16
	k := new(Kit)
	for set, name := range pictureNames {
		for variant := 1; name != "" && variant <= maxVariants; variant++ {
			texture := content.OptionalTexture(fmt.Sprintf("sprites/fx_%s%d", name, variant))
			if texture == nil {
				break
			}
			k.pictures[set] = append(k.pictures[set], texture)
		}
	}
	for i := range shapes {
		k.models[i] = content.OptionalModel(shapes[i].model)
	}
	return k
}

// Textures lists all its pictures.
func (k *Kit) Textures() []scene.Texture { return slices.Concat(k.pictures[:]...) }

// ModelNames lists the models that it has found.
func (k *Kit) ModelNames() (names []string) {
	for i, m := range k.models {
		if m != nil {
			names = append(names, shapes[i].model)
		}
	}
	return names
}

func (k *Kit) texture(set picture, variant uint8) scene.Texture {
	if all := k.pictures[set]; len(all) > 0 {
		return all[int(variant)%len(all)]
	}
	return nil
}
