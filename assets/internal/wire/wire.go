// Package wire takes checked pieces out of little-endian files.
package wire

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
)

// Section returns count records of size bytes from offset on. The error calls them what.
// An empty section may claim any offset, as it does in real files.
func Section(data []byte, what string, offset, count uint32, size int) ([]byte, error) {
	length := uint64(count) * uint64(size)
	if length == 0 {
		return nil, nil
	}
	end := uint64(offset) + length
	if end > uint64(len(data)) {
		return nil, fmt.Errorf("%s: %d bytes at offset %d pass the end, at %d", what, length, offset, len(data))
	}
	return data[offset:end:end], nil
}

// Records decodes count values of a fixed-size type from offset on.
// It allocates only once it knows that data holds them.
func Records[T comparable](data []byte, what string, offset, count uint32) ([]T, error) {
	section, err := Section(data, what, offset, count, binary.Size(new(T)))
	if len(section) == 0 {
		return nil, err
	}
	records := make([]T, count)
	if _, err := binary.Decode(section, binary.LittleEndian, records); err != nil {
		return nil, fmt.Errorf("%s: %w", what, err)
	}
	return records, nil
}

// Record decodes one value of a fixed-size type at offset.
func Record[T comparable](data []byte, what string, offset uint32) (T, error) {
	records, err := Records[T](data, what, offset, 1)
	if err != nil {
		var zero T
		return zero, err
	}
	return records[0], nil
}

// Name returns the text of a field up to its first NUL, as valid UTF-8.
func Name(field []byte) string {
	name, _, _ := bytes.Cut(field, []byte{0})
	return strings.ToValidUTF8(string(name), "\uFFFD")
}
