package archive

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/klauspost/compress/flate"
)

// maxZIPDirectory is in bytes. Package zip takes several times as many to hold it.
const maxZIPDirectory = 32 << 20

// rationed is a file that gives only so many bytes while it is limited.
type rationed struct {
	io.ReaderAt
	limited bool
	left    int
}

func (r *rationed) ReadAt(into []byte, offset int64) (int, error) {
	if r.limited {
		if r.left -= len(into); r.left < 0 {
			return 0, fmt.Errorf("the ZIP's directory passes the limit of %d MiB", maxZIPDirectory>>20)
		}
	}
	return r.ReaderAt.ReadAt(into, offset)
}

func readZIP(r io.ReaderAt, size int64) (*Archive, error) {
	source := &rationed{r, true, maxZIPDirectory}
	reader, err := zip.NewReader(source, size)
	source.limited = false
	// Names are only ever looked up, never extracted, so none is insecure.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	reader.RegisterDecompressor(zip.Deflate, flate.NewReader) // which is faster than the standard one
	var members []member
	unclaimed := uint64(size)
	for _, f := range reader.File {
		// Entries that share their bytes are how a small ZIP unpacks to terabytes.
		if f.CompressedSize64 > unclaimed || f.UncompressedSize64 > math.MaxInt64 {
			return nil, fmt.Errorf("ZIP entry %q: the entries claim more bytes than the file has", f.Name)
		}
		unclaimed -= f.CompressedSize64
		if !strings.HasSuffix(f.Name, "/") && !strings.HasSuffix(f.Name, `\`) {
			members = append(members, member{f.Name, int64(f.UncompressedSize64), f.Open})
		}
	}
	return newArchive(len(reader.File), members), nil
}
