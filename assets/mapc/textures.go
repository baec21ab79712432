package mapc

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/assets/internal/gamepath"
	"glint/assets/internal/wal"
	"glint/assets/internal/wire"
	"glint/assets/mapc/internal/geom"
	"glint/assets/mapc/internal/source"
)

const (
	maxTextureName = 32
	maxTexInfos    = 1 << 20
	// unseenTexInfo is on the sides of brushes that the compiler makes. It also keeps
	// animations off number 0, which the format takes for the end of a chain.
	unseenTexInfo = 0
)

// texture is what a texture's files tell the compiler.
type texture struct {
	source.Attributes
	name string
	next string // the following frame of its animation
}

// textures reads each texture's files once, and numbers the ways in which faces wear them.
type textures struct {
	content Content
	byName  map[string]*texture
	infos   []bsp.TexInfo
	numbers map[bsp.TexInfo]int32 // with Next left 0
}

func newTextures(content Content) *textures {
	return &textures{
		content: content, byName: map[string]*texture{}, numbers: map[bsp.TexInfo]int32{},
		infos: []bsp.TexInfo{unseenTexInfo: {Texture: "tools/nodraw", Flags: bsp.SurfaceNoDraw, Next: bsp.None}},
	}
}

func (ts *textures) load(name string) (*texture, error) {
	if t := ts.byName[name]; t != nil {
		return t, nil
	}
	t := &texture{name: gamepath.Clean(name)}
	if len(t.name) > maxTextureName {
		return nil, fmt.Errorf("the texture name %.80q is longer than %d bytes", name, maxTextureName)
	}
	// Q2RTXPerimental's maps use these two with no flags from anywhere.
	switch path.Base(gamepath.Fold(name)) {
	case "sky":
		t.Flags = bsp.SurfaceSky
	case "trigger":
		t.Flags = bsp.SurfaceNoDraw
	}
	if err := ts.read("textures/"+t.name+".wal", t.takeWAL); err != nil {
		return nil, err
	}
	if err := ts.read("textures/"+t.name+".wal_json", t.takeJSON); err != nil {
		return nil, err
	}
	ts.byName[name] = t
	return t, nil
}

// read hands a file to take, if there is one.
func (ts *textures) read(file string, take func([]byte) error) error {
	data, err := ts.content.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := take(data); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}

func (t *texture) takeWAL(data []byte) error {
	header, err := wal.DecodeHeader(data)
	t.Attributes = source.Attributes{Contents: bsp.Contents(header.Contents), Flags: bsp.Surface(header.Flags), Value: header.Value}
	t.next = wire.Name(header.Next[:])
	return err
}

// project returns the number of a face's texinfo, in a model that has been moved from origin to 0.
func (ts *textures) project(face *source.Face, normal geom.Vec, attributes source.Attributes, origin geom.Vec) (int32, error) {
	var uv [2]mgl32.Vec4
	for i, v := range face.Projection.Vectors(normal) {
		uv[i] = geom.Narrow(v.Vec3()).Vec4(float32(v.Dot(origin.Vec4(1))))
	}
	info := bsp.TexInfo{U: uv[0], V: uv[1], Flags: attributes.Flags, Value: attributes.Value}

	// Each frame of an animation needs a texinfo of its own.
	first, previous := int32(bsp.None), int32(bsp.None)
	for name := face.Texture; ; {
		t, err := ts.load(name)
		if err != nil {
			return 0, err
		}
		info.Texture = t.name
		number, known := ts.numbers[info]
		if !known {
			if number = int32(len(ts.infos)); number == maxTexInfos {
				return 0, fmt.Errorf("more than %d different texture alignments", maxTexInfos)
			}
			ts.numbers[info], ts.infos = number, append(ts.infos, info)
			ts.infos[number].Next = bsp.None
		}
		if previous == bsp.None {
			first = number
		} else if previous != number {
			ts.infos[previous].Next = number
		}
		if known || t.next == "" {
			return first, nil
		}
		name, previous = t.next, number
	}
}
