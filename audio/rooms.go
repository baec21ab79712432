package audio

import "glint/assets/sound"

// RoomID is a map's reverb_effect_id.
type RoomID uint8

// The rooms that the game picks by itself.
const (
	RoomDefault RoomID = iota
	RoomUnderwater
)

// roomSketch is a room in the few numbers by which ours differ.
type roomSketch struct {
	name         string
	metres       float32 // from wall to wall
	decay        float32 // seconds
	brightness   float32 // of its surfaces: 0 is cloth and 1 is tile
	early, late  float32 // gains
	flutter, sag float32 // the depth of its echo, and of its modulation
}

// sketches is in the order of the ids.
var sketches = [...]roomSketch{
	{"default", 10, 1.1, 0.6, 0.12, 0.17, 0, 0},
	{"underwater", 7, 1.7, 0.05, 0.25, 0.7, 0, 0.4},
	{"abandoned", 18, 2.6, 0.65, 0.2, 0.3, 0, 0},
	{"alley", 6, 1.2, 0.7, 0.25, 0.2, 0.8, 0},
	{"arena", 50, 5.5, 0.4, 0.12, 0.32, 0, 0},
	{"auditorium", 25, 3, 0.5, 0.15, 0.28, 0, 0},
	{"bathroom", 2.5, 1.3, 1, 0.35, 0.5, 0, 0},
	{"carpetedhallway", 3, 0.3, 0.1, 0.12, 0.08, 0, 0},
	{"cave", 16, 3, 0.8, 0.25, 0.36, 0.3, 0},
	{"chapel", 20, 4.2, 0.65, 0.15, 0.36, 0, 0},
	{"city", 40, 1.4, 0.5, 0.08, 0.08, 0.4, 0},
	{"citystreets", 18, 1.6, 0.7, 0.16, 0.12, 0.6, 0},
	{"concerthall", 30, 3.4, 0.6, 0.12, 0.32, 0, 0},
	{"dizzy", 4, 14, 0.55, 0.1, 0.45, 1, 0.6},
	{"drugged", 4, 8, 0.9, 0.25, 0.7, 0, 1},
	{"dustyroom", 6, 1.3, 0.3, 0.2, 0.24, 0, 0},
	{"forest", 60, 1.4, 0.15, 0.05, 0.12, 0.7, 0},
	{"hallway", 4, 1.4, 0.6, 0.2, 0.3, 0, 0},
	{"hangar", 45, 6.5, 0.35, 0.16, 0.36, 0.2, 0},
	{"library", 14, 1.6, 0.25, 0.1, 0.14, 0, 0},
	{"livingroom", 5, 0.45, 0.15, 0.14, 0.1, 0, 0},
	{"mountains", 100, 2, 0.2, 0.08, 0.08, 1, 0},
	{"museum", 22, 3, 0.85, 0.14, 0.28, 0, 0},
	{"paddedcell", 2.5, 0.15, 0, 0.1, 0.06, 0, 0},
	{"parkinglot", 14, 1.7, 0.9, 0.2, 0.18, 0.2, 0},
	{"plain", 70, 1.3, 0.35, 0.04, 0.06, 0.8, 0},
	{"psychotic", 2, 7, 0.8, 0.25, 0.6, 0.5, 1},
	{"quarry", 35, 1.8, 0.7, 0.1, 0.3, 0.7, 0},
	{"room", 5, 0.5, 0.65, 0.18, 0.2, 0, 0},
	{"sewerpipe", 2, 2.7, 0.2, 0.45, 0.6, 0, 0},
	{"smallwaterroom", 6, 1.6, 0.95, 0.3, 0.42, 0.15, 0.2},
	{"stonecorridor", 5, 2.3, 0.75, 0.22, 0.34, 0, 0},
	{"stoneroom", 10, 2, 0.7, 0.22, 0.32, 0, 0},
	{"subway", 13, 2.9, 0.85, 0.3, 0.38, 0.25, 0},
	{"underpass", 12, 3.3, 0.8, 0.28, 0.36, 0.6, 0},
}

// Rooms is how many ids there are.
const Rooms = len(sketches)

func (s roomSketch) room() sound.Room {
	const metresPerSecond = 343
	crossing := s.metres / metresPerSecond
	return sound.Room{
		Density: min(square(s.metres/20), 1), Diffusion: 1 - 0.5*s.flutter,
		Gain: 1, GainHF: 0.08 + 0.8*s.brightness, GainLF: 0.5, HFReference: 5000, LFReference: 150,
		DecayTime: s.decay, DecayHFRatio: 0.12 + 0.75*s.brightness,
		ReflectionsGain: s.early, ReflectionsDelay: 0.6 * crossing, LateGain: s.late, LateDelay: 0.2 * crossing,
		EchoTime: min(max(2*crossing, 0.075), sound.MaxEchoTime), EchoDepth: s.flutter, ModulationTime: 0.9, ModulationDepth: s.sag,
	}
}
