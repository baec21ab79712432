package main

import (
	"math"

	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// The pump is a beam engine. A crank rocks the beam through a connecting rod,
// and the beam's other end works a piston through a link and a guided crosshead.
const (
	beamHeight, beamReach   = 80, 38
	shaftHeight, crankThrow = 34, 10
	linkLength              = 18
	bedHeight               = 7
	governorX, governorY    = 16, 20
)

// The pump's pins at rest, with the beam level. Nothing assigns to them.
var (
	crankShaft   = xyz{beamReach, 0, shaftHeight}
	crankPin     = xyz{beamReach + crankThrow, 0, shaftHeight}
	rodPin       = xyz{beamReach, 0, beamHeight}
	linkPin      = xyz{-beamReach, 0, beamHeight}
	crossheadPin = xyz{-beamReach, 0, beamHeight - linkLength}
)

type pump struct {
	rig.Rig
	crank, beam, rod, bigEnd, link, crosshead, governor rig.Joint
}

func buildPump(skinSize int) (*sculpt.Sculpture, error) {
	p := newPump()
	return p.VertexAnimated(skinSize, rig.Clip{Name: "run", Frames: 36, Rate: 10, Pose: p.run})
}

func newPump() *pump {
	p := &pump{}
	frame := p.Add("frame", rig.None, xyz{}, pumpFrame(), pumpCylinder(), pumpPipes())
	p.crank = p.Add("crank", frame, crankShaft, flywheel().Move(crankShaft.Elem()))
	p.beam = p.Add("beam", frame, xyz{0, 0, beamHeight}, rockingBeam().Move(0, 0, beamHeight))
	p.rod = p.Add("rod", p.beam, rodPin, connectingRod())
	p.bigEnd = p.Add("big_end", p.rod, crankPin)
	p.link = p.Add("link", p.beam, linkPin, pistonLinks())
	p.crosshead = p.Add("crosshead", frame, crossheadPin, crosshead().Move(crossheadPin.Elem()))
	p.governor = p.Add("governor", frame, xyz{governorX, governorY, 0}, governor().Move(governorX, governorY, 30))
	return p
}

func (p *pump) run(pose *rig.Pose, phase float32) {
	// The wheel labours on the lifting stroke and gathers speed on the other.
	pose.Turn(p.crank, 0, 360*phase+5*rig.Wave(phase), 0)
	pose.Turn(p.governor, 0, 0, 720*phase)
	pose.Reach(p.bigEnd, pose.Where(p.crank, crankPin), xyz{1, 0, 1})

	tip := pose.Where(p.beam, linkPin)
	sway := tip[0] - crossheadPin[0]
	height := tip[2] - float32(math.Sqrt(float64(linkLength*linkLength-sway*sway)))
	pose.Move(p.crosshead, 0, 0, height-crossheadPin[2])
	pose.Aim(p.link, crossheadPin, pose.Where(p.crosshead, crossheadPin))
}

// flywheel includes its shaft and the crank, about the origin.
func flywheel() sculpt.Shape {
	rim := sculpt.Lathe(0.9, 32, outline{{20, -3.5}, {25.5, -3.5}, {25.5, 3.5}, {20, 3.5}, {20, -3.5}})
	spoke := sculpt.Loft(0, sculpt.Slice(3, -2.4, 2.4, 1.6, 1, 1), sculpt.Slice(21, -1.6, 1.6, 1.3, 0.8, 0.8)).Turn(90, 0, 0)
	wheel := sculpt.Join(rim, spoke.Around(6), sculpt.Rod(0.8, 12, 5.5, xyz{0, 0, -4}, xyz{0, 0, 4})).Paint(kit.RedPaint).Place(xyz{0, -18, 0}, left)
	for _, facing := range []xyz{left, right} {
		wheel = wheel.Mark(xyz{}, facing, kit.WhiteInk, sculpt.Rect(2.6, 5).Ring(3, 22.7))
	}
	web := append(sculpt.Arc(xy{crankThrow, 0}, 4, -75, 75, 4), sculpt.Arc(xy{}, 11, 115, 245, 6)...)
	return sculpt.Join(wheel, sculpt.Extrude(0.6, 1.5, web).Move(0, -4.6, 0).Paint(kit.RedPaint),
		kit.Axle(0, 10, 2.6, 14.4, xyz{0, -16.6, 0}).Paint(kit.Steel), kit.Axle(0, 8, 1.9, 3.8, xyz{crankThrow, 0, 0}).Paint(kit.Chrome))
}

func rockingBeam() sculpt.Shape {
	const r = beamReach
	web := sculpt.Extrude(0, 1.2, outline{{-r, -2.5}, {0, -7}, {r, -2.5}, {r, 2.5}, {0, 7}, {-r, 2.5}}).Paint(kit.YellowPaint)
	for _, facing := range []xyz{left, right} {
		web = web.Mark(xyz{19, 0, 0}, facing, kit.BlackInk, sculpt.Text("No 2", 4)).Mark(xyz{-19, 0, 0}, facing, kit.BlackInk, sculpt.Text("G.P.S.", 4))
	}
	flange := sculpt.Extrude(0.5, 2.8, outline{{-r, 2}, {0, 6.5}, {r, 2}, {r, 3.8}, {0, 8.5}, {-r, 3.8}})
	bosses := sculpt.Join(kit.Axle(0.6, 12, 5, 3.8, xyz{}), kit.Axle(0.6, 12, 4.2, 3, xyz{}).Row(2, xyz{2 * r, 0, 0}))
	pins := sculpt.Join(kit.Axle(0, 8, 2.2, 12.5, xyz{}), kit.Axle(0, 8, 1.6, 6.6, xyz{}).Row(2, xyz{2 * r, 0, 0}))
	return sculpt.Join(web, flange, flange.Scale(1, 1, -1), bosses, pins.Paint(kit.Chrome)).Paint(kit.Worn(kit.YellowPaint, 0.4))
}

func connectingRod() sculpt.Shape {
	length := crankPin.Sub(rodPin).Len()
	shank := sculpt.Lathe(0, 10, outline{{1.6, 2 - length}, {2.4, -length / 2}, {1.6, -8}})
	fork := sculpt.Box(0.5, xyz{-2.6, 3.4, -7}, xyz{2.6, 5.4, 3}).Paired()
	yoke := sculpt.Box(0.6, xyz{-2.6, -5.4, -9.5}, xyz{2.6, 5.4, -6.4})
	bearing := kit.Axle(0.6, 12, 4, 2.4, xyz{0, 0, -length}).Paint(kit.Brass)
	return kit.Hang(sculpt.Join(shank, fork, yoke, bearing).Paint(kit.Steel), rodPin, crankPin)
}

func pistonLinks() sculpt.Shape {
	strap := append(sculpt.Arc(xy{}, 2.6, 0, 180, 4), sculpt.Arc(xy{0, -linkLength}, 2.6, 180, 360, 4)...)
	return sculpt.Extrude(0, 1, strap).Move(0, 4.4, 0).Paint(kit.Steel).Paired().Move(linkPin.Elem())
}

func crosshead() sculpt.Shape {
	return sculpt.Join(
		sculpt.Box(0.6, xyz{-3, -3, -4}, xyz{3, 3, 3}).Paint(kit.Steel), kit.Axle(0, 8, 1.5, 9, xyz{}).Paint(kit.Steel),
		sculpt.Rod(0.5, 10, 2.8, xyz{0, 10, -3}, xyz{0, 10, 3}).Paint(kit.Brass).Paired(),
		sculpt.Lathe(0, 10, outline{{1.9, -36}, {1.9, -3}}).Paint(kit.Chrome))
}

func governor() sculpt.Shape {
	ball := sculpt.Lathe(0, 8, sculpt.Arc(xy{}, 2.6, -90, 90, 5)[1:5])
	ball = sculpt.Join(ball, sculpt.Rod(0, 8, 1.53, xyz{0, 0, -2.15}, xyz{0, 0, 2.15})).Move(7, 0, 8).Paint(kit.Brass)
	arms := sculpt.Tube(4, 1, 0.8, xyz{0, 0, 17}, xyz{7, 0, 8})
	stays := sculpt.Tube(4, 1, 0.7, xyz{0, 0, 5}, xyz{4.5, 0, 11})
	spindle := sculpt.Lathe(0, 8, outline{{1.1, 0}, {1.1, 3.5}, {2.2, 3.5}, {2.2, 6}, {1.1, 6}, {1.1, 16}, {2, 17}, {0, 20}})
	return sculpt.Join(sculpt.Join(ball, arms, stays).Around(2), spindle).Paint(kit.Steel)
}
