package looks

import (
	"image/color"
	"slices"
	"strings"

	"glint/assets/texels"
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
		twin, dyed := *m, map[scene.Picture]scene.Picture{nil: nil}
		twin.Materials = slices.Clone(m.Materials)
		for i := range twin.Materials {
			for _, texture := range [...]*scene.Picture{&twin.Materials[i].Color, &twin.Materials[i].Glow} {
				if _, known := dyed[*texture]; !known {
					dyed[*texture] = texels.Recolored(*texture, redToYellow)
				}
				*texture = dyed[*texture]
			}
		}
		l.twins[key], l.worn[&twin] = &twin, l.worn[m]
	}
	return l.twins[key]
}

// redToYellow raises the green of a texel by most of what its red has over the other two, so greys and blues stay.
func redToYellow(c color.NRGBA) color.NRGBA {
	c.G += uint8(max(int(c.R)-int(max(c.G, c.B)), 0) * 5 / 6)
	return c
}
