package renderer

import "glint/renderer/scene"

// preset is what a scene.Quality stands for.
type preset struct {
	eyeDepth        uint32  // surfaces along the eye's path
	candidates      uint32  // fresh emitters for a reservoir
	bounces         uint32  // rays for a pixel's indirect light
	sharedRoughness float32 // the least at which two pixels share a bounce
	pixelsPerWalker int
}

func presetOf(q scene.Quality) preset {
	const never = 2
	switch q {
	case scene.Low:
		return preset{eyeDepth: 4, candidates: 1, bounces: 1, sharedRoughness: 0, pixelsPerWalker: 48}
	case scene.Medium:
		return preset{eyeDepth: 6, candidates: 1, bounces: 1, sharedRoughness: 0.15, pixelsPerWalker: 32}
	case scene.Ultra:
		return preset{eyeDepth: 16, candidates: 4, bounces: 2, sharedRoughness: never, pixelsPerWalker: 8}
	default:
		return preset{eyeDepth: 10, candidates: 1, bounces: 1, sharedRoughness: 0.25, pixelsPerWalker: 16}
	}
}
