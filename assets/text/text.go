// Package text turns the bytes of a text file into a string.
package text

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, or UTF-16 where a byte order mark says so, and drops the mark.
// Bytes that are neither do not disturb the text around them. Every line end becomes "\n".
func Decode(data []byte) string {
	// These decoders pass on or replace what is invalid; they never fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return UnifyLineEnds(string(decoded))
}

// DecodeWithin is Decode for a file that may have at most some MiB.
func DecodeWithin(data []byte, mebibytes int) (string, error) {
	if len(data) > mebibytes<<20 {
		return "", fmt.Errorf("it has %d bytes, and may have %d MiB", len(data), mebibytes)
	}
	return Decode(data), nil
}

// ErrNotText is for a file with a NUL in it: a binary one, or UTF-16 without its mark.
var ErrNotText = errors.New("not text; save it as UTF-8")

// CheckScript returns ErrNotText for any NUL but those that pad the end.
func CheckScript(source string) error {
	if strings.Contains(strings.TrimRight(source, "\x00"), "\x00") {
		return ErrNotText
	}
	return nil
}

// UnifyLineEnds replaces each "\r\n" and each lone "\r" with "\n".
func UnifyLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
