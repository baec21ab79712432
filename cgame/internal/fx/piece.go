package fx

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// Shape is a kind of loose piece.
type Shape uint8

// The shapes.
const (
	BulletCasing Shape = iota
	ShellCasing
	smallDebris
	mediumDebris
	largeDebris
	plateScrap
	gearScrap
)

var shapes = [...]struct {
	model, sound string
	radius, life float32
}{
	BulletCasing: {"models/casings/bullet/tris.iqm", "impacts/casing.wav", 0.2, 6},
	ShellCasing:  {"models/casings/shell/tris.iqm", "impacts/shell.wav", 0.4, 8},
	smallDebris:  {"models/debris/small/tris.iqm", "", 1, 5},
	mediumDebris: {"models/debris/medium/tris.iqm", "", 2, 7},
	largeDebris:  {"models/debris/large/tris.iqm", "", 3.5, 9},
	plateScrap:   {"models/gibs/metal/tris.iqm", "", 1, 9},
	gearScrap:    {"models/gibs/gear/tris.iqm", "", 1, 9},
}

const (
	// firstPieceID lies above those of entities, fixtures, missiles and the view weapon.
	firstPieceID = 1 << 28
	pieceGravity = 700
	sinkingSpeed = 40
	maxArcs      = 6
)

// piece is a model that tumbles and bounces. Its whole way is traced as it is thrown.
type piece struct {
	lifetime
	shape  Shape
	id     uint32
	anchor Anchor // what it comes to rest on
	arcs   [maxArcs]arc
	count  int
	// It turns end over end, and lies level from the time rest on.
	yaw, tumble, rest float32
}

// arc is a part of a flight, from an age on.
type arc struct {
	start, gravity   float32
	origin, velocity vec
}

func (a *arc) place(age float32) vec {
	t := age - a.start
	return a.origin.Add(a.velocity.Mul(t)).Sub(up.Mul(a.gravity * t * t / 2))
}

// Throw lets a piece fly, pointing along a yaw in degrees.
func (s *System) Throw(shape Shape, origin, velocity vec, yaw float32) {
	s.thrown++
	life := shapes[shape].life * s.within(span{0.8, 1.2})
	p := piece{shape: shape, id: firstPieceID + s.thrown%firstPieceID, yaw: yaw, tumble: s.within(span{500, 1100}) / (1 + shapes[shape].radius), rest: life}
	p.lifetime = s.lasting(s.plan(&p, arc{gravity: pieceGravity, origin: origin, velocity: velocity}, life))
	s.pieces = add(s.pieces, maxPieces, p)
}

// plan fills in a piece's arcs, and returns how long it lasts: less than its life if it finds no rest.
func (s *System) plan(p *piece, a arc, life float32) float32 {
	const chord, longestFlight, rebound, grip, restSpeed, floorZ = 0.05, 4, 0.35, 0.55, 30, 0.7
	box, mask := sharedgame.Box{}.Grown(shapes[p.shape].radius), sharedgame.MaskSolid|sharedgame.MaskWater
	sinks := func() {
		a.gravity, a.velocity, mask = 0, a.velocity.Mul(0.05).Sub(up.Mul(sinkingSpeed)), sharedgame.MaskSolid
	}
	if s.wet(a.origin) {
		sinks()
	}
	p.arcs[0], p.count = a, 1
	age, from, heard := float32(0), a.origin, false
	for age < longestFlight && p.count < maxArcs {
		to := a.place(age + chord)
		hit := s.stage.Walls().Trace(from, to, box, mask)
		if age, from = age+chord*hit.Fraction, hit.End; hit.Fraction == 1 {
			continue
		}
		if hit.AllSolid || hit.Surface&bsp.SurfaceSky != 0 || hit.Contents&bsp.ContentsLava != 0 {
			break
		}
		a = arc{age, a.gravity, hit.End, a.velocity.Sub(up.Mul(a.gravity * (age - a.start)))}
		into := -a.velocity.Dot(hit.Normal)
		if hit.Contents&sharedgame.MaskWater != 0 {
			sinks()
		} else {
			if name := shapes[p.shape].sound; name != "" && !heard && a.gravity > 0 {
				heard = true
				s.stage.Play(name, hit.End, s.now+duration(age))
			}
			a.velocity = a.velocity.Add(hit.Normal.Mul(into)).Mul(grip).Add(hit.Normal.Mul(into * rebound))
			if hit.Normal[2] > floorZ && (into*rebound < restSpeed || p.count == maxArcs-1) {
				p.arcs[p.count], p.count = arc{start: age, origin: hit.End}, p.count+1
				p.anchor, p.rest = s.stage.AnchorOf(hit.Entity), age
				return life
			}
			if a.gravity == 0 {
				sinks()
			}
		}
		p.arcs[p.count], p.count = a, p.count+1
	}
	return age
}

func (p *piece) draw(painter *Painter) {
	const fade, swerve = 0.5, 0.4
	age, lives := p.age(painter.at)
	model := painter.kit.models[p.shape]
	if !lives || model == nil {
		return
	}
	current := p.count - 1
	for p.arcs[current].start > age {
		current--
	}
	origin, turn, exists := painter.carry(&p.anchor, p.arcs[current].place(age))
	if !exists {
		return
	}
	// It makes whole half turns, and slows as it goes.
	done := min(age/p.rest, 1)
	turned := 180 * float32(math.Ceil(float64(p.tumble*p.rest/360))) * done * (2 - done)
	painter.frame.Instances = append(painter.frame.Instances, scene.Instance{
		ID: p.id, Model: model, Origin: origin, Axes: turn.Mul3(sharedgame.Rotation(mgl32.Vec3{turned, p.yaw + swerve*turned, 0})),
		Transparency: max(1-seconds(p.end-painter.at)/fade, 0),
	})
}
