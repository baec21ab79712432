package source

import (
	"fmt"
	"strings"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
	"glint/assets/text"
)

// Limits of a source.
const (
	maxMebibytes = 64
	maxBrushes   = 1 << 16
	maxFaces     = 256 // of one brush
)

type parser struct {
	scanner
	brushes, keys int // so far
}

// Parse reads a source. Errors start with a Place in the file called name.
func Parse(name string, data []byte) ([]Entity, error) {
	lines, err := text.DecodeWithin(data, maxMebibytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	p := parser{scanner: scanner{rest: lines, place: Place{File: name, Line: 1, Entity: -1, Brush: -1}}}
	var entities []Entity
	for p.peek() != 0 {
		if !p.take('{') {
			p.failAt("the { that starts an entity")
		}
		p.place.Entity = len(entities)
		p.limit(len(entities), bsp.MaxEntities, "entities")
		entities = append(entities, p.entity())
		p.place.Entity = -1
	}
	if p.err != nil {
		return nil, p.err
	}
	return entities, nil
}

// limit fails if there is no room for one more.
func (p *parser) limit(count, limit int, what string) {
	if count >= limit {
		p.fail(fmt.Sprintf("more than %d %s", limit, what))
	}
}

func (p *parser) entity() Entity {
	e := Entity{Place: p.place}
	for p.err == nil && !p.take('}') {
		switch {
		case p.take('{'):
			p.place.Brush = len(e.Brushes)
			p.limit(p.brushes, maxBrushes, "brushes")
			p.brushes++
			e.Brushes = append(e.Brushes, p.brush())
			p.place.Brush = -1
		case p.peek() == '"':
			p.limit(len(e.Keys), bsp.MaxKeys, "keys in one entity")
			p.limit(p.keys, bsp.MaxAllKeys, "keys in all")
			p.keys++
			key, line := p.quoted(), p.place.Line
			if p.peek(); p.place.Line != line {
				p.place.Line = line
				p.fail(fmt.Sprintf("the key %.40q has no value", key))
			}
			e.Keys = append(e.Keys, bsp.Pair{Key: key, Value: p.quoted()})
			e.KeyLines = append(e.KeyLines, line)
		default:
			p.failAt(fmt.Sprintf("a key in straight double quotes, a brush or the } of the entity of line %d", e.Place.Line))
		}
	}
	return e
}

func (p *parser) brush() Brush {
	b := Brush{Place: p.place, Faces: make([]Face, 0, 6)}
	for p.peek() == '(' {
		p.limit(len(b.Faces), maxFaces, "faces in one brush")
		b.Faces = append(b.Faces, p.face())
	}
	if strings.HasPrefix(p.rest, "brushDef") || strings.HasPrefix(p.rest, "patchDef") {
		p.fail("patches and brush primitives are not supported: save the map in the Quake2 or Quake2 (Valve) format")
	}
	if !p.take('}') {
		p.failAt(fmt.Sprintf("a face or the } of the brush of line %d", b.Place.Line))
	}
	return b
}

func (p *parser) face() Face {
	f := Face{Line: p.place.Line}
	for i := range f.Points {
		p.expect('(')
		f.Points[i] = p.vector()
		p.expect(')')
	}
	f.Texture = p.name()
	projection := &f.Projection
	projection.Valve = p.peek() == '['
	for i := range 2 {
		if projection.Valve {
			p.expect('[')
			projection.Axes[i], projection.Offset[i] = p.vector(), p.number()
			p.expect(']')
		} else {
			projection.Offset[i] = p.number()
		}
	}
	projection.Degrees, projection.Scale = p.number(), [2]float64{p.number(), p.number()}
	if next := p.peek(); next == '-' || next == '+' || '0' <= next && next <= '9' {
		f.Attributes = &Attributes{bsp.Contents(p.bits()), bsp.Surface(p.bits()), int32(p.bits())}
	}
	return f
}

func (p *parser) vector() geom.Vec { return geom.Vec{p.number(), p.number(), p.number()} }
