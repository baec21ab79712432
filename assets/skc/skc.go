// Package skc reads the JSON file that lies beside a model and says what its bones and clips are for.
// docs/animation.md describes the keys.
package skc

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/text"
)

// File is what an .skc says. Every key is optional, and unknown ones are ignored.
type File struct {
	RootBone  string   `json:"rootmotionbone,omitempty"`
	RootAxes  []string `json:"rootmotionaxes,omitempty"` // of "x", "y", "z" and "yaw"
	HipBone   string   `json:"hipbone,omitempty"`
	TorsoBone string   `json:"torsobone,omitempty"`
	HeadBone  string   `json:"headbone,omitempty"`
	// Grounded says that the model's feet are at its origin, and belong at the bottom of its entity's box.
	Grounded bool `json:"grounded,omitempty"`

	// Controllers gives, by a controller's name, the share of its angle by which each bone turns.
	Controllers map[string]map[string]float32 `json:"controllers,omitempty"`
	Attachments map[string]Attachment         `json:"attachments,omitempty"`
	Clips       map[string]Clip               `json:"clips,omitempty"`
}

// Attachment is a place that a bone carries, given where it lies in the model at rest.
type Attachment struct {
	Bone   string      `json:"bone,omitempty"`
	Origin *mgl32.Vec3 `json:"origin,omitempty"` // nil is the bone's pivot
	Angles mgl32.Vec3  `json:"angles,omitzero"`  // pitch, yaw and roll in degrees
}

// Clip adds to a clip of the model, or makes a new one from it.
type Clip struct {
	Plays  string  `json:"plays,omitempty"` // the model's clip, if that has another name
	Rate   float32 `json:"rate,omitempty"`  // frames a second
	Speed  float32 `json:"speed,omitempty"` // units a second, for a clip that is made on the spot
	Events []Event `json:"events,omitempty"`
}

// Event is a moment of a clip.
type Event struct {
	Frame float32 `json:"frame"` // from 0, the clip's first
	Name  string  `json:"name"`
	At    string  `json:"at,omitempty"` // an attachment
}

// Beside returns the name of a model's .skc.
func Beside(model string) string { return strings.TrimSuffix(model, path.Ext(model)) + ".skc" }

// Decode reads a file. An error names the line.
func Decode(data []byte) (File, error) {
	var file File
	if err := text.DecodeJSON(data, &file); err != nil {
		return File{}, err
	}
	if err := checkVectors(data); err != nil {
		return File{}, err
	}
	return file, nil
}

// checkVectors refuses what package json would cut or pad to three numbers, as it does those with a decimal comma.
func checkVectors(data []byte) error {
	var file struct {
		Attachments map[string]struct{ Origin, Angles json.RawMessage }
	}
	if err := text.DecodeJSON(data, &file); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(file.Attachments)) {
		for _, vector := range []json.RawMessage{file.Attachments[name].Origin, file.Attachments[name].Angles} {
			var numbers []float32
			if json.Unmarshal(vector, &numbers) == nil && numbers != nil && len(numbers) != 3 {
				before, _, _ := strings.Cut(text.Decode(data), string(vector))
				return fmt.Errorf("line %d: %.40q is not three numbers with decimal points", 1+strings.Count(before, "\n"), vector)
			}
		}
	}
	return nil
}
