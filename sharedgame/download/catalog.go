package download

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/klauspost/compress/zstd"

	"glint/assets"
)

// A file travels in blocks, each a zstd frame after its length, so that neither side holds much of it.
const (
	blockSize      = 64 << 10
	blockHeader    = 4
	maxPackedBlock = blockSize + 1<<10
)

// Catalog is what a server offers for one level. It keeps the files, compressed, in a temporary file: so sending
// costs a tick only a read, and they stay as their hashes say. It is safe for concurrent use.
type Catalog struct {
	// LeftOut has an error for each file that the level needs, but that cannot be read or may not travel.
	LeftOut []error

	manifest []byte
	spool    *os.File
	offsets  []int64 // in the spool, of each file and of the end
}

// NewCatalog reads and compresses a level's map and the files that it needs, but for those of the built-in game.
// The temporary file is made in a folder, for which "" is the system's.
func NewCatalog(ctx context.Context, library *assets.Library, level *assets.Level, names Names, folder string) (*Catalog, error) {
	spool, err := newSpool(folder)
	if err != nil {
		return nil, fmt.Errorf("preparing downloads: %w", err)
	}
	c := &Catalog{spool: spool, offsets: []int64{0}}
	if err := c.fill(ctx, library, level, names); err != nil {
		return nil, errors.Join(fmt.Errorf("preparing downloads: %w", err), c.Close())
	}
	return c, nil
}

func newSpool(folder string) (*os.File, error) {
	if folder != "" {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return nil, err
		}
	}
	spool, err := os.CreateTemp(folder, "glint-offer-")
	if err == nil {
		_ = os.Remove(spool.Name()) // so that a crash leaves nothing. Where an open file must stay, Close removes it.
	}
	return spool, err
}

// Close frees the temporary file. Senders with more to send fail from then on.
func (c *Catalog) Close() error {
	defer os.Remove(c.spool.Name())
	return c.spool.Close()
}

func (c *Catalog) fill(ctx context.Context, library *assets.Library, level *assets.Level, names Names) error {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(blockSize), zstd.WithEncoderCRC(false))
	if err != nil {
		return err
	}
	m := manifest{Level: level.Name, LevelHash: level.Hash}
	var total tally
	offer := func(name string, data []byte) error {
		m.Files = append(m.Files, entry{Path: name, Size: int64(len(data)), Hash: sha256.Sum256(data)})
		return cmp.Or(c.pack(encoder, data), ctx.Err())
	}
	err = cmp.Or(total.add(m.bspPath(), int64(len(level.BSP))), offer(m.bspPath(), level.BSP))
	if err == nil && level.Ent != nil {
		err = cmp.Or(total.add(m.entPath(), int64(len(level.Ent))), offer(m.entPath(), level.Ent))
	}
	if err != nil {
		return err
	}
	for _, name := range names.files(library, level) {
		if library.Files().IsBuiltIn(name) || name == m.bspPath() || name == m.entPath() {
			continue
		}
		data, err := library.Files().ReadFile(name)
		if err == nil {
			err = total.add(name, int64(len(data)))
		}
		if err != nil {
			c.LeftOut = append(c.LeftOut, fmt.Errorf("clients cannot download %w", err))
		} else if err := offer(name, data); err != nil {
			return err
		}
	}
	c.manifest, err = m.encode()
	return err
}

func (c *Catalog) pack(encoder *zstd.Encoder, data []byte) error {
	end := c.offsets[len(c.offsets)-1]
	packed := make([]byte, blockHeader)
	for block := range slices.Chunk(data, blockSize) {
		packed = encoder.EncodeAll(block, packed[:blockHeader])
		binary.LittleEndian.PutUint32(packed, uint32(len(packed)-blockHeader))
		if _, err := c.spool.Write(packed); err != nil {
			return err
		}
		end += int64(len(packed))
	}
	c.offsets = append(c.offsets, end)
	return nil
}

func (c *Catalog) files() int { return len(c.offsets) - 1 }
