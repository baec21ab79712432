package renderer

import (
	"image/color"
	"testing"
)

func TestClearSharesHolesAndBacksLetLightThrough(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		pane := black
		pane.Transparency = 0.6
		r.expectMean("lit through a pane with a face on each side", atFloor(litByBulb(floor(grey), shade(pane), shade(pane).reversed())), 0.6*bulbOnGrey)
		r.expectMean("seen through two panes", ahead(worldOf(screen(10, pane), screen(20, pane), screen(30, shining(black, 1)))), 0.36)

		fence := black
		fence.Holes = pattern(8, func(x, _ int) color.NRGBA { return color.NRGBA{A: uint8(x / 4 * 255)} })
		picture := r.radiance(ahead(worldOf(screen(10, fence), screen(30, shining(black, 1)))), 2)
		r.expectPixel("a hole", picture, 8, 16, vec{1, 1, 1})
		r.expectPixel("beside a hole", picture, 24, 16, vec{})

		turned := screen(10, black)
		turned.u = turned.u.Mul(-1)
		r.expectMean("through the back of a wall", ahead(worldOf(turned, screen(30, shining(black, 1)))), 1)
	})
}
