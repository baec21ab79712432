package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// wing is a view from above, of (x, y) points.
func wing(halfThickness float32, plan outline) sculpt.Shape {
	return sculpt.Extrude(0.6*halfThickness, halfThickness, plan).Turn(-90, 0, 0)
}

// jet lies along the X axis, with its exhaust at the origin.
func jet(length, radius float32, glow sculpt.Finish) sculpt.Shape {
	return turned(10, outline{{2, 0}, {0, 0.65 * radius}, {0, 0.8 * radius}, {0.2 * length, radius}, {length, radius}, {length, 0.8 * radius}, {length - 2, 0}}).Paint(blued).
		Mark(xyz{}, back, glow, sculpt.Disc(0.6*radius)).Mark(xyz{}, front, kit.Slot, sculpt.Disc(0.75*radius))
}

func interceptor() sculpt.Shape {
	paint := kit.Seamed(enamel(0x98a2a8), 0.9)
	body := hull(0.4, rib(-34, 5, -3, 3.6, 1.6, 1.6), rib(-4, 7, -4.6, 5, 2.6, 2.6), rib(22, 4.4, -3.6, 3, 1.8, 1.8), rib(46, 1.6, -2.8, 0.2, 0.8, 0.8)).Paint(paint)
	canopy := sculpt.Limb(8, 2, sculpt.Round(4, 0, 3.4, 2.6), sculpt.Round(14, 0, 3.6, 3.2), sculpt.Round(24, 0, 1.6, 1.8)).Paint(sculpt.Finish{Colour: 0xb08030, Roughness: 0.1, Metalness: 1})
	plane := wing(0.9, outline{{10, 4}, {-6, 14}, {-20, 38}, {-29, 38}, {-25, 4}}).Paint(paint).Mark(xyz{-22, 31, 0}, up, orangeTrim, sculpt.Rect(4, 30))
	fin := flanks(sculpt.Extrude(0.3, 0.6, outline{{-18, 0}, {-31, 15}, {-37, 15}, {-33, 0}}).Paint(navyPaint), -29.6, 7, kit.WhiteInk, sculpt.Text("7", 4))
	side := sculpt.Join(plane.Turn(-5, 0, 0), fin.Turn(-20, 0, 0).Move(0, 7, 2), jet(32, 4.4, cyanLamp).Move(-38, 8, -1), sized(rocketShape(), 0.5).Move(-14, 22, -4.4))
	return sculpt.Join(belt(body, 34, 3, orangeTrim), canopy, side.Paired())
}

func gunship() sculpt.Shape {
	paint := kit.Seamed(kit.RustyPaint(0x5a4c48), 1)
	body := hull(0.6, rib(-32, 6, -4, 7, 2.6, 3), rib(-8, 11, -9, 10, 5, 5), rib(16, 9, -8, 6, 4, 4), rib(30, 5, -7, -1, 2, 2)).Paint(paint).
		Mark(xyz{0, 0, 1}, front, kit.RedLamp, sculpt.Rect(9, 1.6)).Mark(xyz{-18, 0, 0}, up, kit.Slot, kit.Louvres(6, 6, 2.6))
	plane := wing(1.6, outline{{2, 8}, {6, 26}, {36, 32}, {-4, 36}, {-22, 8}}).Paint(kit.Seamed(kit.RedPaint, 1))
	side := sculpt.Join(plane.Turn(-18, 0, 0).Move(0, 0, 3), jet(30, 6, fireLamp).Move(-36, 12, 6), pipe(8, 14, 42, 1.3, 0.8, blued).Move(0, 5, -7.6))
	return sculpt.Join(body, side.Paired(), sculpt.Extrude(0.4, 0.9, outline{{-2, 9}, {-26, 21}, {-24, 7}}).Paint(kit.RedPaint))
}

func bomb() sculpt.Shape {
	casing := turned(12, outline{{-16, 0}, {-16, 2}, {-6, 5}, {8, 5}, {13, 3.4}, {16, 0}}).Paint(olivePaint)
	fin := sculpt.Extrude(0, 0.25, outline{{-18, 1.6}, {-18, 7}, {-13, 7}, {-7, 4}}).Paint(blued)
	return sculpt.Join(belt(casing, 7, 1.8, kit.YellowInk), spun(fin, 4))
}
