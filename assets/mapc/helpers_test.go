package mapc_test

import (
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/assets/mapc"
)

// files is game content in memory.
type files map[string]string

func (f files) ReadFile(name string) ([]byte, error) {
	text, ok := f[name]
	if !ok {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return []byte(text), nil
}

// entity writes an entity, with its keys and their values in turn.
func entity(class string, shapes []shape, pairs ...string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "{\n\"classname\" %q\n", class)
	for pair := range slices.Chunk(pairs, 2) {
		fmt.Fprintf(&text, "%q %q\n", pair[0], pair[1])
	}
	for _, s := range shapes {
		text.WriteString(s.String())
	}
	return text.String() + "}\n"
}

func player(at vec) string {
	return entity("info_player_start", nil, "origin", fmt.Sprintf("%v %v %v", at[0], at[1], at[2]))
}

// The hall is the room that most tests furnish.
var hallLow, hallHigh = vec{-256, -256, 0}, vec{256, 256, 256}

func hall() []shape { return room(-256, -256, 0, 256, 256, 256) }

func inHall(shapes ...shape) string {
	return entity("worldspawn", append(hall(), shapes...)) + player(vec{-240, -240, 40})
}

func compile(t testing.TB, source string, content mapc.Content) (*bsp.Map, *mapc.Result) {
	t.Helper()
	result, err := mapc.Compile("test.map", []byte(source), content, mapc.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m, err := bsp.Decode(result.BSP)
	if err != nil {
		t.Fatal(err)
	}
	return m, result
}

// compileCleanly fails on any warning.
func compileCleanly(t testing.TB, source string, content mapc.Content) *bsp.Map {
	t.Helper()
	m, result := compile(t, source, content)
	if len(result.Warnings) > 0 {
		t.Fatalf("warnings: %q", result.Warnings)
	}
	return m
}

func narrow(v vec) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

func widen(v mgl32.Vec3) vec { return vec{float64(v[0]), float64(v[1]), float64(v[2])} }

// face is a compiled face.
type face struct {
	*bsp.TexInfo
	number  uint32
	corners []vec // counter-clockwise
	normal  vec
	dist    float64
}

func facesOf(m *bsp.Map, model int) (faces []face) {
	span := m.Models[model].Faces
	for i, f := range bsp.Slice(m.Faces, span) {
		out := face{TexInfo: &m.TexInfos[f.TexInfo], number: span.First + uint32(i), normal: widen(m.Planes[f.Plane].Normal), dist: float64(m.Planes[f.Plane].Dist)}
		if f.Back {
			out.normal, out.dist = out.normal.Mul(-1), -out.dist
		}
		for _, corner := range slices.Backward(bsp.Slice(m.Corners, f.Corners)) {
			out.corners = append(out.corners, widen(m.Vertices[corner.Vertex]))
		}
		faces = append(faces, out)
	}
	return faces
}

// depth returns how far inside the face's outline a point is.
func (f face) depth(p vec) float64 {
	// A very short edge has no reliable direction, so a circle stands in for it.
	centre, depth := centreOf(f.corners), math.Inf(-1)
	for _, a := range f.corners {
		depth = max(depth, a.Sub(centre).Len()-p.Sub(centre).Len())
	}
	for i, a := range f.corners {
		if edge := f.corners[(i+1)%len(f.corners)].Sub(a); edge.Len() > 0.5 {
			depth = min(depth, f.normal.Cross(edge).Normalize().Dot(p.Sub(a)))
		}
	}
	return depth
}

// facesAt returns the faces that look one way and have a point at least some depth inside them.
func facesAt(faces []face, p, normal vec, depth float64) (found []face) {
	for _, f := range faces {
		if off := p.Dot(f.normal) - f.dist; f.normal.Dot(normal) > 0.999999 && math.Abs(off) < 0.008 && f.depth(p) >= depth {
			found = append(found, f)
		}
	}
	return found
}

func texturesOf(faces []face) (names []string) {
	for _, f := range faces {
		names = append(names, f.Texture)
	}
	return names
}

func (f face) texel(p vec) mgl32.Vec2 {
	return mgl32.Vec2{f.U.Dot(narrow(p).Vec4(1)), f.V.Dot(narrow(p).Vec4(1))}
}

func centreOf(corners []vec) (sum vec) {
	for _, p := range corners {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float64(len(corners)))
}
