package bsp

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/wire"
)

// codec moves fields out of a lump's bytes or into them. Writing never changes a field.
type codec struct {
	data     []byte // what is left to read, or what has been written
	writing  bool
	wide     bool // QBSP: indices take 32 bits and bounds are floats
	overflow bool // something written needed the wide layout
}

func tableOf[T comparable](lump int, records *[]T, layout func(*codec, *T)) table {
	read := func(c *codec) error {
		sizer := codec{writing: true, wide: c.wide}
		layout(&sizer, new(T))
		size := len(sizer.data)
		if len(c.data)%size != 0 {
			return fmt.Errorf("%s lump: %d bytes is not a multiple of %d", lumpNames[lump], len(c.data), size)
		}
		if len(c.data) > 0 {
			*records = make([]T, len(c.data)/size)
		}
		for i := range *records {
			layout(c, &(*records)[i])
		}
		return nil
	}
	write := func(c *codec) {
		for i := range *records {
			layout(c, &(*records)[i])
		}
	}
	return table{lump, read, write}
}

func (c *codec) take(n int) []byte {
	field := c.data[:n]
	c.data = c.data[n:]
	return field
}

func (c *codec) bytes(v []byte) {
	if c.writing {
		c.data = append(c.data, v...)
	} else {
		copy(v, c.take(len(v)))
	}
}

func (c *codec) name(v *string, size int) {
	if c.writing {
		field := make([]byte, size)
		copy(field, *v)
		c.bytes(field)
	} else {
		*v = wire.Name(c.take(size))
	}
}

func (c *codec) uint16(v *uint16) {
	if c.writing {
		c.data = binary.LittleEndian.AppendUint16(c.data, *v)
	} else {
		*v = binary.LittleEndian.Uint16(c.take(2))
	}
}

func (c *codec) uint32(v *uint32) {
	if c.writing {
		c.data = binary.LittleEndian.AppendUint32(c.data, *v)
	} else {
		*v = binary.LittleEndian.Uint32(c.take(4))
	}
}

// unread is a field that only other engines need.
func (c *codec) unread(v uint32) { c.uint32(&v) }

func (c *codec) int32(v *int32) {
	bits := uint32(*v)
	if c.uint32(&bits); !c.writing {
		*v = int32(bits)
	}
}

func (c *codec) float(v *float32) {
	bits := math.Float32bits(*v)
	if c.uint32(&bits); !c.writing {
		*v = math.Float32frombits(bits)
	}
}

func (c *codec) floats(v []float32) {
	for i := range v {
		c.float(&v[i])
	}
}

func (c *codec) vector(v *mgl32.Vec3) { c.floats(v[:]) }

// index takes 16 bits in IBSP and 32 in QBSP.
func (c *codec) index(v *uint32) {
	if c.wide {
		c.uint32(v)
		return
	}
	c.overflow = c.overflow || *v > math.MaxUint16
	short := uint16(*v)
	if c.uint16(&short); !c.writing {
		*v = uint32(short)
	}
}

// optionalIndex is an index in which all bits set mean None.
func (c *codec) optionalIndex(v *int32) {
	if c.wide {
		c.int32(v)
		return
	}
	c.overflow = c.overflow || *v < None || *v >= math.MaxUint16
	short := uint16(*v)
	if c.uint16(&short); !c.writing {
		*v = int32(short+1) - 1 // 0xFFFF wraps round to None
	}
}

func (c *codec) flag(v *bool) {
	var number uint32
	if *v {
		number = 1
	}
	if c.index(&number); !c.writing {
		*v = number != 0
	}
}

func (c *codec) span(s *Span) {
	c.index(&s.First)
	c.index(&s.Count)
}

// bounds is a box, which IBSP rounds outwards to 16-bit integers.
func (c *codec) bounds(mins, maxs *mgl32.Vec3) {
	c.boxCorner(mins, math.Floor)
	c.boxCorner(maxs, math.Ceil)
}

func (c *codec) boxCorner(v *mgl32.Vec3, round func(float64) float64) {
	if c.wide {
		c.vector(v)
		return
	}
	for i := range v {
		whole := round(float64(v[i]))
		c.overflow = c.overflow || whole < math.MinInt16 || whole > math.MaxInt16
		short := uint16(int16(whole))
		if c.uint16(&short); !c.writing {
			v[i] = float32(int16(short))
		}
	}
}
