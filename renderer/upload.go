package renderer

import (
	"slices"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
)

// upload brings everything that the passes read up to the frame.
func (r *Renderer) upload(f *gpu.Frame, frame *scene.Frame, traced bool) {
	if frame.Size != r.targets.output.Size {
		r.targets.resize(f, r.pass, r.outputFormat(), frame.Size)
		r.view.forget()
	}
	switch {
	case frame.World == nil: // as between two versions of a level, whose textures are worth keeping
		r.view.forget()
	case frame.World != r.level.world:
		r.textures.Prune(f, texturesOf(frame.World))
		r.level.enter(f, frame.World)
		r.effects.reserve(f)
		r.view.forget()
	}
	r.sky.prepare(f)
	r.values = uniforms{}
	describeDisplay(&r.values, frame, r.hdr)
	switch {
	case f.Err() != nil:
	case traced:
		r.programs.prepareHaze(f, r.layout, frame)
		r.uploadWorld(f, frame)
	case frame.Unseen && frame.World != nil:
		r.level.stock(f, &r.textures)
		r.sky.follow(f, frame.Sky, false)
		if r.programs.prepare(f, !r.Impatient) {
			r.programs.prepareHaze(f, r.layout, frame)
		}
	}
}

func (r *Renderer) uploadWorld(f *gpu.Frame, frame *scene.Frame) {
	if r.view.empty() {
		r.meter.Set(f, meterRecord{exposure: 1, ambient: 0.01, direct: 0, unrest: 0, gain: 1}) // until the first frame has been metered
		r.cache.reset(f, frame.Size)
	}
	if frame.Photo > 0 {
		r.programs.preparePhoto(f, r.layout)
		r.targets.makeRoomForPhoto(f)
	} else {
		r.targets.turn()
		r.rays.begin(f, frame.Size)
		r.values.flags |= flagIf(r.CountRays, frameCountsRays)
	}
	r.view.describe(&r.values, frame)
	r.cache.describe(&r.values, presetOf(frame.Quality))
	r.sky.follow(f, frame.Sky, r.Impatient && frame.Photo == 0 && !r.view.empty())
	r.sky.describe(&r.textures, frame, &r.values)
	r.level.upload(f, &r.textures, frame)
	r.level.describe(&r.values)
	r.effects.upload(f, &r.textures, frame, &r.values)
}

func texturesOf(world *scene.World) map[scene.Picture]bool {
	textures := map[scene.Picture]bool{}
	for _, model := range slices.Concat([]*scene.Model{world.Model}, world.Repertoire.Models, world.Repertoire.ViewWeapons) {
		for i := range model.Materials {
			for _, m := range looksOf(&model.Materials[i]) {
				textures[m.Color], textures[m.Normals], textures[m.Holes], textures[m.Glow] = true, true, true, true
			}
		}
	}
	for _, t := range world.Repertoire.Textures {
		textures[t] = true
	}
	return textures
}

// bind rewrites the frame's whole set, since any array may have grown into a new buffer.
func (r *Renderer) bind(set vk.DescriptorSet) {
	d := r.descriptors
	clear(d)
	d[bindUniforms] = r.uniforms.Buffer.Descriptor()
	d[bindTiles] = r.textures.Tiles.Buffer.Descriptor()
	d[bindAtlas] = r.textures.Image.Sampled(r.sampler)
	d[bindQuads] = r.overlay.quads.Buffer.Descriptor()
	d[bindMeter] = r.meter.Buffer.Descriptor()
	r.level.bind(d)
	r.effects.bind(d)
	r.cache.bind(d)
	r.rays.bind(d)
	r.sky.bind(d, r.sampler)
	r.targets.bind(d, r.sampler)
	// Some drivers read every binding, used or not, so a buffer that does not exist yet needs a stand-in.
	for binding, kind := range r.layout.Kinds {
		if kind == vk.KindBuffer && d[binding] == (vk.Descriptor{}) {
			d[binding] = d[bindUniforms]
		}
	}
	r.gpu.Write(set, d)
}
