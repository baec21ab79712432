// Package text turns the bytes of a text file into a string.
package text

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, or UTF-16 where a byte order mark says so, and drops the mark.
// Bytes that are neither do not disturb the text around them.
func Decode(data []byte) string {
	// These decoders pass on or replace what is invalid; they never fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(decoded)
}
