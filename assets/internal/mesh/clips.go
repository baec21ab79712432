package mesh

import (
	"strconv"
	"strings"

	"glint/assets/model"
)

// frameRate is the speed at which Quake II plays vertex animation.
const frameRate = 10

// ClipsByName groups frames named as run1, run2... into clips.
// Numbers that jump to a new hundred mark variants: pain101... is the clip pain1, and pain201... is pain2.
func ClipsByName(frames []model.Frame) []model.Clip {
	var clips []model.Clip
	var lastPrefix string
	var lastNumber int
	for i, frame := range frames {
		prefix := strings.TrimRight(frame.Name, "0123456789")
		number, _ := strconv.Atoi(frame.Name[len(prefix):]) // 0 without digits
		variant := number >= 100 && number < 1000 && number%100 <= 1
		jumps := number < lastNumber || variant && number != lastNumber+1
		if i == 0 || prefix != lastPrefix || jumps {
			name := strings.TrimRight(prefix, " ._-")
			if variant {
				name += strconv.Itoa(number / 100)
			}
			clips = append(clips, model.Clip{Name: name, First: i, Rate: frameRate})
		}
		clips[len(clips)-1].Count++
		lastPrefix, lastNumber = prefix, number
	}
	return clips
}
