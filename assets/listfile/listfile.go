// Package listfile reads and writes text files that people edit, with one entry a line.
package listfile

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"unicode/utf8"

	"glint/assets/atomicfile"
	"glint/assets/text"
	"glint/assets/vfs"
)

const maxSize = 2 << 20

// Read returns the lines of a list, without their ends. A file that is missing has none.
func Read(path string) (lines []string, err error) {
	data, err := vfs.ReadPathWithin(path, maxSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for line := range strings.Lines(text.Decode(data)) {
		if strings.Contains(line, "\x00") {
			return nil, fmt.Errorf("%s is %w", path, text.ErrNotText)
		}
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines, nil
}

// Write replaces a list, unless Read would refuse the new one for its size, or give other lines.
func Write(path string, lines []string) error {
	var data []byte
	for _, line := range lines {
		if !utf8.ValidString(line) {
			return fmt.Errorf("%s cannot hold %q, which is not UTF-8", path, line)
		}
		data = append(append(data, line...), '\n')
	}
	if len(data) > maxSize {
		return fmt.Errorf("%s is full: it may have %d MiB", path, maxSize>>20)
	}
	return atomicfile.Write(path, data, 0o644)
}
