package mapc

import (
	"fmt"
	"math"
	"strings"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
	"glint/assets/mapc/internal/source"
)

const (
	defaultSmoothAngle = 89
	maxSmoothAngle     = 179 // the two sides of a sheet must not cancel out
)

// placedBrush is a brush that still knows where in the source it came from.
type placedBrush struct {
	*brush.Brush
	place source.Place
}

// brushesOf builds an entity's brushes, relative to origin. It skips the degenerate ones with a warning.
func (c *compiler) brushesOf(e *source.Entity, origin geom.Vec) ([]placedBrush, error) {
	class, smoothAngle, mirrorInside := classOf(e), c.smoothAngle(e), c.number(e, "_mirrorinside", -1)
	var brushes []placedBrush
	for i := range e.Brushes {
		from := &e.Brushes[i]
		attributes, err := c.attributesOf(from)
		if err != nil {
			return nil, err
		}
		c.budget.Spend(buildCost(from))
		if err := c.checkBudget(); err != nil {
			return nil, err
		}
		planes, sides, err := c.sidesOf(from, attributes, origin)
		if err != nil {
			return nil, err
		}
		b, err := brush.New(planes, sides)
		if c.reportDegenerate(from, err); err != nil {
			continue
		}
		b.Contents, b.SmoothAngle = contentsIn(class, contentsOf(attributes)), smoothAngle
		b.TwoSided = !b.Solid() && (mirrorInside > 0 || mirrorInside < 0 && b.Contents&(brush.Liquid|bsp.ContentsMist) != 0)
		brushes = append(brushes, placedBrush{b, from.Place})
	}
	c.brushes = append(c.brushes, brushes...)
	return brushes, nil
}

// buildCost is the steps of cutting each face by all the others.
func buildCost(b *source.Brush) int { return len(b.Faces) * len(b.Faces) * (1 + len(b.Faces)/32) }

// reportDegenerate warns of the faces that have no plane, or just once if the whole brush is lost.
func (c *compiler) reportDegenerate(b *source.Brush, lost error) {
	for i := range b.Faces {
		if _, ok := b.Faces[i].Plane(); ok {
			continue
		}
		if lost != nil {
			lost = fmt.Errorf("it is flat or open: the three points of line %d lie in a line", b.Faces[i].Line)
			break
		}
		c.warn(b.Place.At(b.Faces[i].Line), "skipped a face whose three points lie in a line")
	}
	if lost != nil {
		c.warn(b.Place, "skipped the brush: "+lost.Error())
	}
}

func (c *compiler) smoothAngle(e *source.Entity) float64 {
	if angle := c.number(e, "_phong_angle", 0); angle > 0 && e.Keys.Get("_phong") != "0" {
		return min(angle, maxSmoothAngle)
	}
	if c.number(e, "_phong", 0) != 0 {
		return defaultSmoothAngle
	}
	return 0
}

// attributesOf returns each face's contents, flags and value: its own, or else those of its texture.
func (c *compiler) attributesOf(b *source.Brush) ([]source.Attributes, error) {
	all := make([]source.Attributes, len(b.Faces))
	for i := range b.Faces {
		face := &b.Faces[i]
		t, err := c.textures.load(face.Texture)
		if err != nil {
			return nil, fmt.Errorf("%v: %w", b.Place.At(face.Line), err)
		}
		if all[i] = t.Attributes; face.Attributes != nil {
			all[i] = *face.Attributes
		}
	}
	return all, nil
}

func (c *compiler) sidesOf(b *source.Brush, attributes []source.Attributes, origin geom.Vec) ([]geom.Plane, []brush.Side, error) {
	planes, sides := make([]geom.Plane, 0, len(b.Faces)), make([]brush.Side, 0, len(b.Faces))
	for i := range b.Faces {
		face := &b.Faces[i]
		plane, ok := face.Plane()
		if !ok {
			continue
		}
		plane.Dist -= plane.Normal.Dot(origin)
		texInfo, err := c.textures.project(face, plane.Normal, attributes[i], origin)
		if err != nil {
			return nil, nil, fmt.Errorf("%v: %w", b.Place.At(face.Line), err)
		}
		planes, sides = append(planes, plane), append(sides, brush.Side{TexInfo: texInfo, Flags: attributes[i].Flags})
	}
	return planes, sides, nil
}

// originBrush returns the centre of an entity's last origin brush, if it has one.
func (c *compiler) originBrush(e *source.Entity) (centre geom.Vec, found bool, err error) {
	for i := range e.Brushes {
		attributes, err := c.attributesOf(&e.Brushes[i])
		if err != nil {
			return geom.Vec{}, false, err
		}
		if contentsOf(attributes)&bsp.ContentsOrigin == 0 {
			continue
		}
		var planes []geom.Plane
		for _, face := range e.Brushes[i].Faces {
			if plane, ok := face.Plane(); ok {
				planes = append(planes, plane)
			}
		}
		if !c.budget.Spend(buildCost(&e.Brushes[i])) {
			return geom.Vec{}, false, c.checkBudget()
		}
		if b, err := brush.New(planes, make([]brush.Side, len(planes))); err == nil {
			// The brushes must be moved by exactly what the game will read.
			centre, found = geom.Widen(geom.Narrow(snapToGrid(b.Bounds.Centre()))), true
		}
	}
	return centre, found, nil
}

// contentsOf returns what fills a brush with these faces. One of only hints and skips is empty.
func contentsOf(faces []source.Attributes) (contents bsp.Contents) {
	const (
		types      = brush.Visible | brush.Clip | bsp.ContentsAreaPortal | bsp.ContentsOrigin
		seeThrough = bsp.SurfaceTrans33 | bsp.SurfaceTrans66 | bsp.SurfaceAlphaTest
	)
	var flags bsp.Surface
	for _, face := range faces {
		flags |= face.Flags
		if contents == 0 && face.Flags&(bsp.SurfaceHint|bsp.SurfaceSkip) == 0 {
			if contents = face.Contents; contents&types == 0 {
				contents |= bsp.ContentsSolid
			}
		}
	}
	if contents != 0 && flags&seeThrough != 0 {
		contents = asWindow(contents)
	}
	if contents&(bsp.ContentsMist|bsp.ContentsAux|brush.Clip) != 0 {
		contents |= bsp.ContentsDetail
	}
	return contents
}

func asWindow(contents bsp.Contents) bsp.Contents {
	if contents&bsp.ContentsSolid != 0 {
		contents = contents&^bsp.ContentsSolid | bsp.ContentsWindow
	}
	return contents | bsp.ContentsTranslucent | bsp.ContentsDetail
}

// contentsIn returns what becomes of a brush's contents in an entity of some class.
func contentsIn(class string, contents bsp.Contents) bsp.Contents {
	const blocking = bsp.ContentsSolid | bsp.ContentsWindow
	switch {
	case contents == 0 || !strings.HasPrefix(class, "func_detail"):
		return contents
	case class == "func_detail_illusionary" && contents&blocking != 0:
		contents = contents&^blocking | bsp.ContentsMist
	case class == "func_detail_fence" && contents&blocking != 0:
		contents = asWindow(contents)
	}
	return contents | bsp.ContentsDetail
}

// snapToGrid removes the rounding noise from a point that was computed from planes.
func snapToGrid(p geom.Vec) geom.Vec {
	const steps = 1 << 12
	return geom.Vec{math.Round(p[0]*steps) / steps, math.Round(p[1]*steps) / steps, math.Round(p[2]*steps) / steps}
}
