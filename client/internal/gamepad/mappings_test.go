package gamepad

import (
	"strings"
	"testing"
)

const guid = "03000000abCD00000100000000010000"

func TestMappingsAsPeoplePasteThem(t *testing.T) {
	got, err := Mappings([]string{
		"# mine", "", "xinput,XInput,a:b0,", "\t" + guid + ",Manette à moi,a:b0, ", guid[1:] + ",Short,a:b0,", "a note",
		guid + "," + strings.Repeat("é", 64) + ",a:b0,", guid + ",Cut,dpup:h0",
	})
	if want := guid + ",Manette à moi,a:b0,\n" + guid + ",Cut,dpup:h0,\n"; got != want || err == nil || !strings.HasPrefix(err.Error(), "line 5: ") {
		t.Errorf("got %q and error %v", got, err)
	}
}

// FuzzMappings checks that what is passed on fits the 1,024 bytes that GLFW copies a line into.
func FuzzMappings(f *testing.F) {
	f.Add(" " + guid + ",Pad,a:b0,dpup:h0.1,lefty:-a1~\n# note\n" + guid + ",Long," + strings.Repeat("a", 984))
	f.Fuzz(func(t *testing.T, file string) {
		usable, _ := Mappings(strings.Split(file, "\n"))
		for line := range strings.Lines(usable) {
			if len(line) > 1024 || line[32] != ',' || !strings.HasSuffix(line, ",\n") {
				t.Errorf("%q is passed on", line)
			}
		}
	})
}
