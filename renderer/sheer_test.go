package renderer

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"testing"

	"glint/renderer/scene"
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

func TestClearSurfacesReflectAsFresnelSaysHeadOn(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		for kind, reflectance := range map[scene.Kind]float32{scene.Pane: 2 * 0.04 / 1.04, scene.Glass: 0.04, scene.Liquid: 0.02006} {
			behindEye := upright(vec{-50, 0, 0}, 50, colored(red.Mul(0.5/reflectance))).reversed()
			world := worldOf(screen(50, transparent(kind)), screen(100, colored(green)), behindEye)
			r.expectColor(fmt.Sprint("kind ", kind), peering(world, vec{}, vec{1, 0, 0}), vec{0.5, 1 - reflectance, 0})
		}
	})
}

// slanting looks at the origin from 50 units above it, or below it for an angle past 90° from the zenith.
func slanting(world *scene.World, degrees float64) *scene.Frame {
	sin, cos := math.Sincos(radians(degrees))
	return peering(world, vec{float32(-sin), 0, float32(cos)}.Mul(float32(50/math.Abs(cos))), vec{})
}

func TestRaysBendBySnellsLaw(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		for kind, index := range map[scene.Kind]float64{scene.Glass: 1.5, scene.Liquid: 1.33} {
			reach := 100 * math.Tan(math.Asin(math.Sin(radians(60))/index))
			coin := overhead(vec{float32(reach), 0, -100}, 1, shining(black, 1)).reversed()
			r.expectMean(fmt.Sprint("a coin under kind ", kind), slanting(worldOf(floor(transparent(kind)), coin), 60), 1-fresnelReflectance(radians(60), index))
		}
	})
}

func TestWaterReflectsTotallyFromBelow(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		world := worldOf(floor(transparent(scene.Liquid)), overhead(vec{0, 0, 100}, 1000, colored(red)), overhead(vec{0, 0, -100}, 1000, colored(green)).reversed())
		// The critical angle is 48.75°.
		for _, degrees := range []float64{45, 50} {
			reflectance := float32(fresnelReflectance(radians(degrees), 1/1.33))
			r.expectColor(fmt.Sprint("at ", degrees, "°"), slanting(world, 180-degrees), vec{1 - reflectance, reflectance, 0})
		}
	})
}

func TestVolumesAbsorbByBeersLaw(t *testing.T) {
	inside := scene.Volume{Absorption: vec{0.002, 0.01, 0.02}}
	after100 := vec{0.8187, 0.3679, 0.1353}
	water, glass := transparent(scene.Liquid), transparent(scene.Glass)
	water.Inside, glass.Inside = inside, inside
	along := func(panels ...panel) *scene.Frame { return peering(worldOf(panels...), vec{}, vec{1, 0, 0}) }
	onEveryAPI(t, func(r rig) {
		r.expectColor("into water", along(screen(50, water), screen(150, shining(black, 1))), after100.Mul(0.98))
		r.expectColor("through a slab of glass", along(screen(50, glass), screen(150, glass).reversed(), screen(400, shining(black, 1))), after100.Mul(0.96*0.96))

		frame := along(screen(100, shining(black, 1)))
		frame.Camera.Within = inside
		r.expectColor("within water", frame, after100)
		frame = along(screen(100, water).reversed(), screen(400, shining(black, 1)))
		frame.Camera.Within = inside
		r.expectColor("out of water", frame, after100.Mul(0.98))

		// The bed is too small to get any of its own light back.
		frame = atFloor(worldOf(overhead(vec{}, 2, grey).reversed(), overhead(vec{0, 0, 100}, 1000, water).reversed()))
		frame.Sun = scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(math.Pi)}
		r.expectColor("the sunlit bed", frame, after100.Mul(0.98*greyAlbedo))
	})
}

func TestTintColoursViewAndShadow(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		stained := scene.Material{Color: flat(color.NRGBA{255, 188, 0, 255}), Transparency: 1, Tint: 1}
		amber := vec{1, greyAlbedo, 0}
		r.expectColor("the view", ahead(worldOf(screen(10, stained), screen(30, shining(black, 1)))), amber)
		r.expectColor("a bulb's light", atFloor(litByBulb(floor(grey), shade(stained), shade(stained).reversed())), amber.Mul(bulbOnGrey))
		frame := atFloor(worldOf(floor(grey), overhead(vec{0, 0, 30}, 5000, stained)))
		frame.Sky = evenSky(1)
		r.expectColor("the sky's light", frame, amber.Mul(greyAlbedo))

		stained.Kind, stained.Tint = scene.Pane, 0.5
		once := fresnelReflectance(math.Acos(0.8), 1.5)
		passed := float32(bulbOnGrey * (1 - once) / (1 + once))
		r.expectColor("a bulb's light through a paler pane", atFloor(litByBulb(floor(grey), shade(stained), shade(stained).reversed())), amber.Add(even(1)).Mul(passed/2))
	})
}

func TestWhatLiesBeyondAnOpeningDimsNoSun(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		pane := black
		pane.Transparency = 0.5
		frame := atFloor(worldOf(overhead(vec{0, 0, 50}, 5000, scene.Material{Kind: scene.Opening})))
		frame.Sun = scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(math.Pi)}
		// Panes in the box that a ray starts in are met before the opening.
		frame.Instances = []scene.Instance{instanceOf(overhead(vec{}, 2, grey).reversed(),
			overhead(vec{0, 0, 30}, 500, pane), overhead(vec{0, 0, 70}, 500, pane), overhead(vec{0, 0, 90}, 500, pane))}
		r.expectMean("under one pane, with two beyond the sky", frame, 0.5*greyAlbedo)
	})
}

func TestFarWavesSpreadTheSunAndKeepItsLight(t *testing.T) {
	r := onOneAPI(t)
	const height, irradiance, fov = 20000, 1000, 30
	water := transparent(scene.Liquid)
	water.Waves = 1
	frame := looking(worldOf(overhead(vec{}, height, water).reversed(), overhead(vec{0, 0, -10}, height, black).reversed()), vec{0, 0, height}, 90, 0, fov)
	frame.Sun = scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(irradiance), Radius: 2.7, Disc: true}
	// Water reflects 2% of the sun, and the picture holds all of that.
	want := 0.02 * irradiance / math.Pow(2*math.Tan(radians(fov/2)), 2)
	for _, s := range r.shoot("the sun's glitter", frame, usualSamples) {
		if !near(s.mean(), want, 0.06*want) || !(s.level(around(side/2+7, side/2)) > 0.5*want) {
			t.Errorf("%s: the mean is %.1f, want %.1f; 7° from the middle it is %.1f", s.what, s.mean(), want, s.level(around(side/2+7, side/2)))
		}
	}
}

func TestASheetAgainstTheSkyShowsTheSunsHighlight(t *testing.T) {
	r := onOneAPI(t)
	sheet := glossy(grey.Color, 0.3)
	sheet.Transparency = 0.6
	frame := slanting(worldOf(floor(sheet)), 60)
	frame.Sun = scene.Sun{Direction: vec{0.866, 0, 0.5}, Irradiance: even(3)}
	shots := r.shoot("a sheet", frame, usualSamples)
	if matt := 0.4 * greyAlbedo * 1.5 / math.Pi; !(shots[0].mean() > 3*matt) {
		t.Fatalf("the highlight is %.3f, and a matt sheet %.3f", shots[0].mean(), matt)
	}
	r.expectAlike("real time", shots[1].Radiance, shots[0].Radiance, 0.05, 0.1)
}

// pool looks down on a sunlit bed from a height, 200 units below the surface.
func pool(waves, height float32) *scene.Frame {
	water := transparent(scene.Liquid)
	water.Waves = waves
	frame := looking(worldOf(floor(grey), overhead(vec{0, 0, 200}, 1000, water).reversed()), vec{0, 0, height}, 90, 0, 90)
	frame.Sun = scene.Sun{Direction: vec{0, 0, 1}, Irradiance: even(3)}
	return frame
}

func TestCausticsGatherLightAndKeepItsMean(t *testing.T) {
	r := onOneAPI(t)
	calm := r.photo(pool(0, 150), usualSamples)
	r.expectMean("over many waves", pool(1, 150), calm.mean())
	for _, s := range r.shoot("from near", pool(1, 40), usualSamples) {
		if spread := deviation(s.Radiance, calm, 1); !(spread > 0.3) {
			t.Errorf("%s: the light varies by %.2f, want above 0.3", s.what, spread)
		}
	}
}

func TestMovingCausticsKeepTheirLines(t *testing.T) {
	r := onOneAPI(t)
	frame := pool(1, 40)
	before := r.photo(frame, usualSamples)
	r.forget(frame.Size)
	for range settlingFrames {
		frame.Time += 1.0 / 60
		r.draw(frame, 1)
	}
	got, want := r.radiance(frame, 0), r.photo(frame, usualSamples)
	if moved := deviation(before, want, 1); !(moved > 0.3) {
		t.Errorf("the lines move by %.2f, want above 0.3", moved)
	}
	featureless := Radiance{want.Size, slices.Repeat([]vec{want.meanOf(want.bounds())}, side*side)}
	if off, without := deviation(got, want, 1), deviation(featureless, want, 1); !(off < 0.7*without) {
		t.Errorf("real time is off by %.2f, and even light would be by %.2f", off, without)
	}
}
