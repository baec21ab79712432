package sound

import (
	"fmt"

	"glint/assets/text"
)

// Room says how a place reverberates, in the terms of an EAX file: linear gains, seconds and hertz.
type Room struct {
	Density   float32 `json:"density"`   // of its resonances: low is small and hollow
	Diffusion float32 `json:"diffusion"` // low leaves single echoes to be heard

	Gain        float32 `json:"gain"`
	GainHF      float32 `json:"gain_hf"`
	GainLF      float32 `json:"gain_lf"`
	HFReference float32 `json:"hf_reference"`
	LFReference float32 `json:"lf_reference"`

	DecayTime    float32 `json:"decay_time"` // to fall by 60 dB
	DecayHFRatio float32 `json:"decay_hf_ratio"`

	ReflectionsGain  float32 `json:"reflections_gain"`
	ReflectionsDelay float32 `json:"reflections_delay"`
	LateGain         float32 `json:"late_reverb_gain"`
	LateDelay        float32 `json:"late_reverb_delay"` // after the reflections

	EchoTime        float32 `json:"echo_time"`
	EchoDepth       float32 `json:"echo_depth"`
	ModulationTime  float32 `json:"modulation_time"`
	ModulationDepth float32 `json:"modulation_depth"`
}

// The longest times of a Room, in seconds.
const (
	MaxReflectionsDelay = 0.3
	MaxLateDelay        = 0.1
	MaxEchoTime         = 0.25
)

// DecodeRoom lays the keys of an EAX file over a room. An error names the line or the key.
func DecodeRoom(data []byte, r Room) (Room, error) {
	if err := text.DecodeJSON(data, &r); err != nil {
		return Room{}, err
	}
	return r, r.Check()
}

// Check tells of the first value that is outside its range.
func (r Room) Check() error {
	for _, key := range []struct {
		name             string
		value, low, high float32
	}{
		{"density", r.Density, 0, 1}, {"diffusion", r.Diffusion, 0, 1},
		{"gain", r.Gain, 0, 1}, {"gain_hf", r.GainHF, 0, 1}, {"gain_lf", r.GainLF, 0, 1},
		{"hf_reference", r.HFReference, 1000, 20000}, {"lf_reference", r.LFReference, 20, 1000},
		{"decay_time", r.DecayTime, 0.1, 20}, {"decay_hf_ratio", r.DecayHFRatio, 0.1, 2},
		{"reflections_gain", r.ReflectionsGain, 0, 3.1623}, {"reflections_delay", r.ReflectionsDelay, 0, MaxReflectionsDelay},
		{"late_reverb_gain", r.LateGain, 0, 10}, {"late_reverb_delay", r.LateDelay, 0, MaxLateDelay},
		{"echo_time", r.EchoTime, 0.075, MaxEchoTime}, {"echo_depth", r.EchoDepth, 0, 1},
		{"modulation_time", r.ModulationTime, 0.04, 4}, {"modulation_depth", r.ModulationDepth, 0, 1},
	} {
		if !(key.value >= key.low && key.value <= key.high) {
			return fmt.Errorf("%s is %g, not from %g to %g", key.name, key.value, key.low, key.high)
		}
	}
	return nil
}
