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

func readZIP(r io.ReaderAt, size int64) (*Archive, error) {
	reader, err := zip.NewReader(r, size)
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
