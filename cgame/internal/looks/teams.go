package looks

import (
	"image"
	"slices"
	"strings"

	"glint/renderer/scene"
)

// yellowedTwin is the number of a model's twin that has the red team's colour changed.
const yellowedTwin = -1

// ofRedTeam picks out the skins of its built-in figure, flag and banners.
func ofRedTeam(materials []string) bool {
	return slices.ContainsFunc(materials, func(name string) bool {
		return strings.HasSuffix(name, "players/ranger/red") || strings.Contains(name, "/item_flag_team1/") || strings.Contains(name, "_banner_red/")
	})
}

// yellowed returns a model as YellowTeam shows it.
func (l *Looks) yellowed(m *scene.Model) *scene.Model {
	key := twinKey{m, yellowedTwin}
	if l.twins[key] != nil {
		return l.twins[key]
	}
	if l.twins[key] = m; slices.ContainsFunc(l.worn[m], ofRedTeam) {
		twin, dyed := *m, map[scene.Texture]scene.Texture{nil: nil}
		twin.Materials = slices.Clone(m.Materials)
		for i := range twin.Materials {
			for _, texture := range [...]*scene.Texture{&twin.Materials[i].Color, &twin.Materials[i].Glow} {
				if _, known := dyed[*texture]; !known {
					dyed[*texture] = redToYellow(*texture)
				}
				*texture = dyed[*texture]
			}
		}
		l.twins[key], l.worn[&twin] = &twin, l.worn[m]
	}
	return l.twins[key]
}

// redToYellow raises the green of each texel by most of what its red has over the other two, so greys and blues stay.
func redToYellow(from scene.Texture) scene.Texture {
	to := &image.NRGBA{Pix: slices.Clone(from.Pix), Stride: from.Stride, Rect: from.Rect}
	for texel := range slices.Chunk(to.Pix, 4) {
		texel[1] += uint8(max(int(texel[0])-int(max(texel[1], texel[2])), 0) * 5 / 6)
	}
	return to
}
