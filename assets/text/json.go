package text

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var decimalComma = regexp.MustCompile(`\d,\d$`)

// DecodeJSON reads a file of at most 1 MiB that holds one object. An error names the line.
func DecodeJSON[T any](data []byte, into *T) error {
	source, err := DecodeWithin(data, 1)
	if err != nil {
		return err
	}
	err = json.Unmarshal([]byte(source), into)
	line := func(offset int64) int {
		return 1 + strings.Count(source[:min(max(int(offset)-1, 0), len(source))], "\n")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if decimalComma.MatchString(source[:min(int(syntax.Offset), len(source))]) {
			return fmt.Errorf("line %d: a number has a decimal comma; write a point", line(syntax.Offset))
		}
		return fmt.Errorf("line %d: %w", line(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("it holds a JSON %s, not an object", wrong.Value)
		}
		return fmt.Errorf("line %d: %q cannot be a JSON %s", line(wrong.Offset), wrong.Field, wrong.Value)
	}
	return err
}
