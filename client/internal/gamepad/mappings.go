package gamepad

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// GLFW passes over what is longer, in bytes.
const maxMapping, maxMappingName = 1022, 127

var (
	mappingStart = regexp.MustCompile(`^[[:xdigit:]]{32},([^,]*),`)
	// SDL has these in the place of a GUID, for its own drivers.
	sdlOnly = regexp.MustCompile(`^(xinput|hidapi|default),`)
)

// Mappings returns the lines in SDL's format as GLFW takes them, which would skip an indented or faulty one in silence.
// The error tells of the first line that is left out.
func Mappings(lines []string) (usable string, err error) {
	var all strings.Builder
	for i, line := range lines {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' || sdlOnly.MatchString(line) {
			continue
		}
		if start := mappingStart.FindStringSubmatch(line); start == nil || len(start[1]) > maxMappingName || len(line) > maxMapping {
			err = cmp.Or(err, fmt.Errorf("line %d: %.40q is no mapping: a GUID of 32 digits, a name of at most %d bytes and the buttons, "+
				"with commas between them, in %d bytes", i+1, line, maxMappingName, maxMapping))
			continue
		}
		// Without the last comma, GLFW reads past the end of a line that is cut in a hat's number.
		all.WriteString(strings.TrimSuffix(line, ",") + ",\n")
	}
	return all.String(), err
}
