package assets

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"glint/assets/bsp"
	"glint/assets/internal/archive"
	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
	"glint/assets/internal/md3"
	"glint/assets/internal/pcx"
	"glint/assets/internal/raster"
	"glint/assets/internal/tga"
	"glint/assets/internal/wal"
	"glint/assets/text"
	"glint/assets/vfs"
)

// ErrUnknownFormat is what Describe wraps for a file of a kind that this package does not read.
var ErrUnknownFormat = errors.New("unknown format")

// Description says what a file is and how much it holds.
type Description struct {
	Kind   string // the usual extension of its format: "bsp", "md2", "png" and so on
	Counts []Count
}

// Count is one number about a file.
type Count struct {
	Name  string
	Value int
}

// Describe tells a file's format by its content and decodes all of it, so a broken file is an error.
func Describe(name string, data []byte) (Description, error) {
	k := kindOf(name, data)
	counts, err := count(k, data)
	if err != nil {
		return Description{}, fmt.Errorf("%s: %w", name, err)
	}
	return Description{string(k), counts}, nil
}

// DescribePack is Describe for a PAK or a ZIP of any size. For any other file the error wraps ErrUnknownFormat.
func DescribePack(name string, file io.ReaderAt, size int64) (Description, error) {
	start := make([]byte, 4)
	_, _ = file.ReadAt(start, 0) // what cannot be read is no pack
	k := kindOf("", start)
	if k != kindPAK && k != kindPKZ {
		return Description{}, fmt.Errorf("%s: %w", name, ErrUnknownFormat)
	}
	counts, err := countArchive(k, file, size)
	if err != nil {
		return Description{}, fmt.Errorf("%s: %w", name, err)
	}
	return Description{string(k), counts}, nil
}

func count(k kind, data []byte) ([]Count, error) {
	switch k {
	case kindUnknown:
		return nil, ErrUnknownFormat
	case kindBSP:
		return countMap(data)
	case kindEnt:
		return countEntities(data)
	case kindMD2:
		return countMD2(data)
	case kindMD3:
		return countMD3(data)
	case kindIQM:
		return countIQM(data)
	case kindSP2, kindSPJ:
		return countSprite(k, data)
	case kindHDR:
		return countHDR(data)
	case kindPAK, kindPKZ:
		return countArchive(k, bytes.NewReader(data), int64(len(data)))
	default:
		return countPicture(k, data)
	}
}

func countMap(data []byte) ([]Count, error) {
	m, err := bsp.Decode(data)
	if err != nil {
		return nil, err
	}
	summary, err := bsp.Summarize(data)
	if err != nil {
		return nil, err
	}
	var contents bsp.Contents
	for _, brush := range m.Brushes {
		contents |= brush.Contents
	}
	textures := map[string]bool{}
	for _, info := range m.TexInfos {
		textures[strings.ToLower(info.Texture)] = true
	}
	return []Count{
		{"version", summary.Version}, {"models", len(m.Models)}, {"faces", len(m.Faces)}, {"brushes", len(m.Brushes)},
		{"leafs", len(m.Leafs)}, {"clusters", m.Visibility.Clusters}, {"areas", len(m.Areas)}, {"entities", len(m.Entities)},
		flag("vis", m.Visibility.Visible != nil), flag("lighting", summary.Lightmaps), flag("bspx", summary.Extended),
		{"nodes", len(m.Nodes)}, {"planes", len(m.Planes)}, {"vertices", len(m.Vertices)}, {"texinfo", len(m.TexInfos)},
		{"brushsides", len(m.BrushSides)}, {"areaportals", len(m.AreaPortals)},
		{"contents", int(contents)}, {"textures", len(textures)},
	}, nil
}

func flag(name string, set bool) Count {
	if set {
		return Count{name, 1}
	}
	return Count{name, 0}
}

func countEntities(data []byte) ([]Count, error) {
	entities, _, err := decodeEntityFile(data)
	if err != nil {
		return nil, err
	}
	lines := 0
	for range strings.Lines(text.Decode(data)) {
		lines++
	}
	return []Count{{"lines", lines}, {"entities", len(entities)}}, nil
}

func countMD2(data []byte) ([]Count, error) {
	_, h, err := md2.Decode(data)
	if err != nil {
		return nil, err
	}
	return []Count{
		{"version", int(h.Version)}, {"vertices", int(h.Vertices)}, {"triangles", int(h.Triangles)},
		{"frames", int(h.Frames)}, {"skins", int(h.Skins)}, {"texcoords", int(h.TexCoords)},
		{"skinwidth", int(h.SkinWidth)}, {"skinheight", int(h.SkinHeight)},
	}, nil
}

func countMD3(data []byte) ([]Count, error) {
	m, h, err := md3.Decode(data)
	if err != nil {
		return nil, err
	}
	return []Count{
		{"version", int(h.Version)}, {"frames", int(h.Frames)}, {"tags", int(h.Tags)}, {"meshes", int(h.Meshes)},
		{"vertices", len(m.UVs)}, {"triangles", len(m.Triangles)},
	}, nil
}

func countIQM(data []byte) ([]Count, error) {
	_, h, err := iqm.Decode(data)
	if err != nil {
		return nil, err
	}
	return []Count{
		{"version", int(h.Version)}, {"meshes", int(h.Meshes)}, {"vertices", int(h.Vertices)},
		{"triangles", int(h.Triangles)}, {"joints", int(h.Joints)}, {"animations", int(h.Animations)},
		{"frames", int(h.Frames)}, {"poses", int(h.Poses)},
	}, nil
}

func countPicture(k kind, data []byte) ([]Count, error) {
	picture, err := decodeImage(k, data, func() (*raster.Palette, error) { return raster.Quake2(), nil })
	if err != nil {
		return nil, err
	}
	counts := []Count{{"width", picture.Bounds().Dx()}, {"height", picture.Bounds().Dy()}}
	switch k {
	case kindWAL:
		h, err := wal.DecodeHeader(data)
		return append(counts, Count{"flags", int(h.Flags)}, Count{"contents", int(h.Contents)}, Count{"value", int(h.Value)}), err
	case kindPCX:
		h, err := pcx.DecodeHeader(data)
		return append(counts, Count{"bits", int(h.Bits)}, Count{"planes", int(h.Planes)}), err
	case kindTGA:
		h, err := tga.DecodeHeader(data)
		return append(counts, Count{"type", int(h.Type)}, Count{"bits", int(h.Bits)}), err
	default:
		return counts, nil
	}
}

func countArchive(k kind, file io.ReaderAt, size int64) ([]Count, error) {
	pack, err := archive.Read(file, size)
	if err != nil {
		return nil, err
	}
	files := pack.Files()
	// Reading its directory has proved a PAK whole; a ZIP has a checksum for each file.
	if k == kindPKZ {
		if err := checkSizes(pack, files); err != nil {
			return nil, err
		}
		for _, name := range files {
			if err := readThrough(pack, name); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return []Count{{"entries", pack.Entries}, {"files", len(files)}}, nil
}

// checkSizes goes by what the files claim, since package zip gives no byte more.
func checkSizes(pack fs.FS, files []string) error {
	const maxUnpacked = 16 << 30
	var total int64
	for _, name := range files {
		info, err := fs.Stat(pack, name)
		if err != nil {
			return err
		}
		if info.Size() > vfs.MaxFileSize {
			return fmt.Errorf("%s: %d bytes pass the limit of %d MiB a file", name, info.Size(), vfs.MaxFileSize>>20)
		}
		total += info.Size()
	}
	if total > maxUnpacked {
		return fmt.Errorf("it unpacks to %d bytes, and at most %d GiB are checked", total, maxUnpacked>>30)
	}
	return nil
}

func readThrough(files fs.FS, name string) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, file)
	return errors.Join(err, file.Close())
}
