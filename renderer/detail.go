package renderer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/bvh"
	"glint/renderer/internal/coarse"
	"glint/renderer/scene"
)

const (
	// A figure is posed and refitted in every frame, at a cost that goes by its triangles and not by its pixels.
	// So one of more than fewTriangles loses the detail that is smaller than mergedPixels.
	fewTriangles = 1000
	mergedPixels = 2.5
	// The coarsest version has so many cubes along its diagonal, and each finer one twice as many.
	coarsestCubes = 24
)

// versions are a model's simpler ones, from the coarsest on. Each is made on first use.
type versions struct {
	diagonal float32
	models   [4]*scene.Model
}

// details holds the versions of a level's figures.
type details map[*scene.Model]*versions

// modelFor returns the simplest version of an instance's model that looks the same in a frame.
func (d details) modelFor(instance *scene.Instance, frame *scene.Frame) *scene.Model {
	m := instance.Model
	if !m.Geometry.Skeletal() || len(m.Geometry.Triangles) <= fewTriangles || frame.Photo > 0 || instance.Role == scene.ViewWeapon {
		return m
	}
	v := d[m]
	if v == nil {
		bounds := bvh.Around(m.Geometry.Frames[0].Positions...)
		v = &versions{diagonal: bounds.Maxs.Sub(bounds.Mins).Len()}
		d[m] = v
	}
	// The first bone tells whether the figure is scaled.
	scale := float32(1)
	if first := instance.FirstBone; first >= 0 && first < len(frame.Bones) {
		scale = frame.Bones[first].Col(0).Len()
	}
	pixel := 2 * float32(math.Tan(float64(mgl32.DegToRad(frame.Camera.FOV))/2)) / float32(frame.Size.X)
	allowed := mergedPixels * pixel * (instance.Origin.Sub(frame.Camera.Eye).Len()/scale - v.diagonal/2)
	for i := range v.models {
		if side := v.diagonal / float32(int(coarsestCubes)<<i); side <= allowed && side > 0 {
			if v.models[i] == nil {
				v.models[i] = &scene.Model{Geometry: coarse.Simplify(m.Geometry, side), Materials: m.Materials, OneSided: m.OneSided}
			}
			return v.models[i]
		}
	}
	return m
}
