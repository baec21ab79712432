package renderer

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/cards"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/half"
	"glint/renderer/scene"
)

const (
	// decalLift keeps a decal clear of its surface.
	decalLift = 0.1
	// A card fades out over the last softEdge units before a surface. A sprite that faces the eye stands
	// for something round, and takes a share of its size if that is more.
	softEdge, softShare = 2, 0.25
)

// effects is the device's copy of a frame's sprites, beams and decals. Each is one card.
type effects struct {
	cards gpu.Array[cardRecord]
	nodes gpu.Array[cards.Node]
	bins  gpu.Array[uint32]

	records []cardRecord
	shapes  []cards.Shape
	tree    cards.Tree
	grid    cards.Grid
}

// reserve makes room for the cards of a large fight, so that the first shot allocates nothing.
func (e *effects) reserve(f *gpu.Frame) {
	const many = 4096
	e.cards.Set(f)
	e.cards.Reserve(f, many)
	e.nodes.Set(f)
	e.bins.Set(f)
}

// upload needs the uniforms to have their camera.
func (e *effects) upload(f *gpu.Frame, textures *atlas.Atlas, frame *scene.Frame, u *uniforms) {
	e.records, e.shapes = e.records[:0], e.shapes[:0]
	e.gather(textures, frame)
	if len(e.records) == 0 {
		return
	}
	c := &u.camera
	e.tree.Build(e.shapes)
	e.grid.Build(e.shapes, &cards.View{Eye: c.eye.Vec3(), Forward: c.forward.Vec3(), Right: c.right.Vec3(), Down: c.down.Vec3(), Size: frame.TracedSize()})
	e.cards.Set(f, e.records...)
	e.nodes.Set(f, e.tree.Nodes...)
	e.bins.Set(f, e.grid.Words...)
	u.cardNodes, u.binColumns, u.binScale = uint32(len(e.tree.Nodes)), uint32(e.grid.Columns), e.grid.Scale
}

func (e *effects) gather(textures *atlas.Atlas, frame *scene.Frame) {
	add := func(kind uint32, centre, u, v mgl32.Vec3, soft float32, paint *scene.Paint) {
		const least, most = 1e-6, 1e14 // which leaves out what is no number too
		uu, vv := u.LenSqr(), v.LenSqr()
		if !(min(uu, vv) > least && max(uu, vv, centre.LenSqr()) < most) || len(e.records) == cards.Max {
			return
		}
		e.shapes = append(e.shapes, cards.Shape{Centre: centre, U: u, V: v, Turns: kind == cardFacing})
		e.records = append(e.records, cardRecord{
			centre: centre, u: u.Mul(1 / uu), v: v.Mul(1 / vv), kind: kind, soft: soft, picture: textures.Texture(paint.Texture),
			glow: half.Color(paint.Glow), color: half.Color(paint.Color),
		})
		e.records[len(e.records)-1].glow[3] = half.Color(mgl32.Vec3{mgl32.Clamp(paint.Opacity, 0, 1)})[0]
	}
	for i := range frame.Decals {
		d := &frame.Decals[i]
		right := d.Right
		if right == (mgl32.Vec3{}) {
			right = levelAcross(d.Normal)
		}
		right = right.Mul(d.Size / 2)
		add(cardDecal, d.Centre.Add(d.Normal.Mul(decalLift)), right, right.Cross(d.Normal), 0, &scene.Paint{Texture: d.Texture, Opacity: d.Color[3], Color: d.Color.Vec3()})
	}
	camera := &frame.Camera
	for i := range frame.Beams {
		b := &frame.Beams[i]
		u := b.End.Sub(b.Start).Mul(0.5)
		add(cardBeam, b.Start.Add(u), u, b.Start.Sub(camera.Eye).Cross(u).Normalize().Mul(b.Width/2), softEdge, &b.Paint)
	}
	for i := range frame.Sprites {
		s := &frame.Sprites[i]
		kind, right, down := uint32(cardFacing), camera.Axes.Col(1).Mul(-1), camera.Axes.Col(2).Mul(-1)
		soft := max(softEdge, softShare*min(s.Size[0], s.Size[1]))
		if s.Normal != (mgl32.Vec3{}) {
			kind, soft, right = cardFlat, softEdge, levelAcross(s.Normal)
			down = right.Cross(s.Normal)
		}
		u, v := rolled(right, down, s.Roll)
		add(kind, s.Centre, u.Mul(s.Size[0]/2), v.Mul(s.Size[1]/2), soft, &s.Paint)
	}
}

// levelAcross returns the right of a picture that faces along a normal, and stands upright if it can.
func levelAcross(normal mgl32.Vec3) mgl32.Vec3 {
	up := mgl32.Vec3{0, 0, 1}
	if mgl32.Abs(normal[2]) > 0.9 {
		up = mgl32.Vec3{1, 0, 0}
	}
	return up.Cross(normal).Normalize()
}

// rolled turns a picture's axes anticlockwise.
func rolled(right, down mgl32.Vec3, degrees float32) (u, v mgl32.Vec3) {
	turn := mgl32.Rotate2D(mgl32.DegToRad(degrees))
	cos, sin := turn[0], turn[1]
	return right.Mul(cos).Sub(down.Mul(sin)), down.Mul(cos).Add(right.Mul(sin))
}

func (e *effects) bind(d descriptors) {
	d[bindCards], d[bindCardNodes], d[bindBins] = e.cards.Buffer.Descriptor(), e.nodes.Buffer.Descriptor(), e.bins.Buffer.Descriptor()
}

func (e *effects) destroy(g *gpu.GPU) {
	e.cards.Destroy(g)
	e.nodes.Destroy(g)
	e.bins.Destroy(g)
}
