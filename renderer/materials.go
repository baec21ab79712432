package renderer

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
	"glint/renderer/scene"
)

// materials is the looks of a level's models. Animation and styles rewrite the records, so no shader knows of them.
type materials struct {
	stored   gpu.Array[materialRecord]
	monitors gpu.Array[cameraRecord]
	records  []materialRecord
	changed  bool
}

// liveMaterial is one that changes with the TextureFrame or with its style.
type liveMaterial struct {
	index  int
	style  uint8
	frames []materialRecord
}

func (ms *materials) clear(f *gpu.Frame) {
	ms.records, ms.changed = ms.records[:0], true
	ms.monitors.Set(f)
}

// add returns the index of a new material of a model.
func (ms *materials) add(f *gpu.Frame, textures *atlas.Atlas, m *storedModel, material *scene.Material) uint32 {
	live := liveMaterial{index: len(ms.records), style: material.Style}
	for _, look := range looksOf(material) {
		record := newMaterialRecord(textures, &look)
		record.flags |= flagIf(!m.OneSided, materialTwoSided) | flagIf(isSheer(material), materialSheer) | flagIf(look.Lamp && !m.deforms(), materialLamp)
		record.flags |= flagIf(isLive(material), materialLive)
		if look.Kind == scene.Monitor {
			record.camera = uint32(ms.monitors.Append(f, newCameraRecord(look.Camera, image.Pt(4, 3))))
		}
		live.frames = append(live.frames, record)
	}
	if isLive(material) {
		m.live = append(m.live, live)
	}
	ms.records, ms.changed = append(ms.records, live.frames[0]), true
	return uint32(live.index)
}

// show brings a model's materials to a frame of their animation, and to the styles.
func (ms *materials) show(m *storedModel, textureFrame int, styles []float32) {
	for _, live := range m.live {
		record := inTurn(live.frames, textureFrame)
		record.emission = record.emission.Mul(styleValue(styles, live.style))
		if ms.records[live.index] != record {
			ms.records[live.index], ms.changed = record, true
		}
	}
}

func (ms *materials) upload(f *gpu.Frame) {
	if ms.changed {
		ms.stored.Set(f, ms.records...)
		ms.changed = false
	}
}

func looksOf(m *scene.Material) []scene.Material {
	if len(m.Animation) > 0 {
		return m.Animation
	}
	return []scene.Material{*m}
}

func isLive(m *scene.Material) bool { return len(m.Animation) > 0 || m.Style != 0 }

func isSheer(m *scene.Material) bool { return m.Transparency > 0 || m.Holes != nil }

func inTurn[T any](frames []T, frame int) T { return frames[uint(frame)%uint(len(frames))] }

func styleValue(styles []float32, style uint8) float32 {
	if style == 0 || int(style) >= len(styles) {
		return 1
	}
	return max(styles[style], 0)
}

func newMaterialRecord(textures *atlas.Atlas, m *scene.Material) materialRecord {
	unorm := func(v float32) uint8 { return uint8(math.Round(255 * float64(mgl32.Clamp(v, 0, 1)))) }
	color := m.Color
	if color == nil {
		color = textures.Black()
	}
	// Shaders find the glow in the opaque share, so what glows needs one.
	const least = 0.02
	opacity := 1 - m.Transparency
	if m.Glow != nil {
		opacity = max(opacity, least)
	}
	return materialRecord{
		emission: m.Emission.Mul(1 / max(opacity, least)), opacity: opacity, factor: 1 + m.Boost, bump: m.Bump,
		color: textures.Texture(color), normals: textures.LinearTexture(m.Normals),
		holes: textures.Texture(m.Holes), glow: textures.Texture(m.Glow),
		flags:      uint32(m.Kind) | flagIf(m.RoughAlpha, materialRoughAlpha) | flagIf(m.Warp, materialWarp) | flagIf(m.Flow != mgl32.Vec2{}, materialFlow),
		finish:     [4]uint8{unorm(m.Roughness), unorm(m.Metalness), unorm(m.Specular / 5), unorm(m.Tint)},
		absorption: m.Inside.Absorption, waves: m.Waves, flow: m.Flow,
	}
}
