package fx

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/looks"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// Movers knows where brush models are drawn.
type Movers interface {
	// Locate reports false for one that is gone or hidden.
	Locate(*Anchor) (sharedgame.Pose, bool)
}

// Painter adds effects to one frame.
type Painter struct {
	// YellowTeam makes the red flag shine yellow.
	YellowTeam bool

	frame  *scene.Frame
	kit    *Kit
	movers Movers
	at     time.Duration
	pixel  float32 // the width of one, a unit from the eye
}

// NewPainter is for a frame that has its camera, and shows a time.
func NewPainter(frame *scene.Frame, kit *Kit, movers Movers, at time.Duration) Painter {
	p := Painter{frame: frame, kit: kit, movers: movers, at: at}
	if frame.Size.X > 0 {
		p.pixel = 2 * float32(math.Tan(float64(mgl32.DegToRad(frame.Camera.FOV))/2)) / float32(frame.Size.X)
	}
	return p
}

// turns returns the part of a turn that something has made which makes so many a second.
func (p *Painter) turns(rate float32) float32 {
	_, part := math.Modf(p.at.Seconds() * float64(rate))
	return float32(part)
}

// flicker is dice that are thrown anew so many times a second.
func (p *Painter) flicker(seed uint64, rate float64) [4]float32 {
	return dice(seed, int(p.at.Seconds()*rate))
}

// fit keeps a thing of some size in sight and out of the way. It fades one that would fill the picture,
// and widens one that is thinner than a pixel, which would only twinkle.
func (p *Painter) fit(centre vec, size float32, paint *scene.Paint) (shownSize float32, shows bool) {
	const nearest, leastPixels, faintest = 6, 1.5, 0.01
	offset := centre.Sub(p.frame.Camera.Eye)
	distance := sqrt(offset.Dot(offset))
	shownSize = max(size, leastPixels*p.pixel*distance)
	share := saturate((distance-nearest)/(size+nearest)-0.25) * size / shownSize
	paint.Glow, paint.Opacity = paint.Glow.Mul(share), paint.Opacity*share
	return shownSize, share > faintest
}

// sprite adds one that faces the eye.
func (p *Painter) sprite(paint scene.Paint, centre vec, size, roll float32) {
	if size, shows := p.fit(centre, size, &paint); shows {
		p.frame.Sprites = append(p.frame.Sprites, scene.Sprite{Paint: paint, Centre: centre, Size: mgl32.Vec2{size, size}, Roll: roll})
	}
}

// disc adds a sprite that lies across a normal.
func (p *Painter) disc(paint scene.Paint, centre, normal vec, size, roll float32) {
	p.frame.Sprites = append(p.frame.Sprites, scene.Sprite{Paint: paint, Centre: centre, Normal: normal, Size: mgl32.Vec2{size, size}, Roll: roll})
}

// dash adds a short beam.
func (p *Painter) dash(paint scene.Paint, start, end vec, width float32) {
	if width, shows := p.fit(end, width, &paint); shows {
		p.beam(paint, start, end, width)
	}
}

func (p *Painter) beam(paint scene.Paint, start, end vec, width float32) {
	p.frame.Beams = append(p.frame.Beams, scene.Beam{Paint: paint, Start: start, End: end, Width: width})
}

func (p *Painter) glowing(set picture, variant uint8, glow vec) scene.Paint {
	return scene.Paint{Texture: p.kit.texture(set, variant), Glow: glow}
}

// light shines as a light entity of some strength does, times its colour.
func (p *Painter) light(at, color vec, strength float32) {
	p.frame.Lights = append(p.frame.Lights, looks.Light(at, vec{}, sharedgame.Light{Color: color, Strength: strength}))
}

// carry returns where a point on an anchor has got to, and how it has turned.
func (p *Painter) carry(anchor *Anchor, point vec) (now vec, turn mgl32.Mat3, exists bool) {
	if anchor.Entity == sharedgame.WorldEntity {
		return point, mgl32.Ident3(), true
	}
	pose, exists := p.movers.Locate(anchor)
	turn = sharedgame.Rotation(pose.Angles).Mul3(sharedgame.Rotation(anchor.Pose.Angles).Transpose())
	return pose.Origin.Add(turn.Mul3x1(point.Sub(anchor.Pose.Origin))), turn, exists
}

// flash is a light that dies away.
type flash struct {
	lifetime
	origin, color vec
	strength      float32
}

func (s *System) flash(origin, color vec, strength, seconds float32) {
	s.flashes = add(s.flashes, MaxFlashes, flash{s.lasting(seconds), origin, color, strength})
}

func (f *flash) draw(p *Painter) {
	if age, lives := f.age(p.at); lives {
		left := 1 - age/seconds(f.end-f.born)
		p.light(f.origin, f.color.Mul(left*left), f.strength)
	}
}
