package renderer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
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

func (v *versions) side(i int) float32 { return v.diagonal / float32(int(coarsestCubes)<<i) }

// details holds the versions of a level's figures.
type details struct {
	versions map[*scene.Model]*versions
	simpler  map[simplification]*model.Model // which a figure's skins share
}

type simplification struct {
	of   *model.Model
	side float32
}

func newDetails() details {
	return details{map[*scene.Model]*versions{}, map[simplification]*model.Model{}}
}

// versionsOf returns nil for a model that is always shown as it is.
func (d details) versionsOf(m *scene.Model) *versions {
	if !m.Geometry.Skeletal() || len(m.Geometry.Triangles) <= fewTriangles {
		return nil
	}
	v := d.versions[m]
	if v == nil {
		bounds := bvh.Around(m.Geometry.Frames[0].Positions...)
		v = &versions{diagonal: bounds.Maxs.Sub(bounds.Mins).Len()}
		d.versions[m] = v
	}
	if !(v.diagonal > 0) {
		return nil
	}
	return v
}

func (d details) version(m *scene.Model, v *versions, i int) *scene.Model {
	if v.models[i] == nil {
		key := simplification{m.Geometry, v.side(i)}
		if d.simpler[key] == nil {
			d.simpler[key] = coarse.Simplify(key.of, key.side)
		}
		v.models[i] = &scene.Model{Geometry: d.simpler[key], Materials: m.Materials, OneSided: m.OneSided}
	}
	return v.models[i]
}

// appendVersions appends all that modelFor may give in a model's place.
func (d details) appendVersions(models []*scene.Model, m *scene.Model) []*scene.Model {
	if v := d.versionsOf(m); v != nil {
		for i := range v.models {
			models = append(models, d.version(m, v, i))
		}
	}
	return models
}

// modelFor returns the simplest version of an instance's model that looks the same in a frame.
func (d details) modelFor(instance *scene.Instance, frame *scene.Frame) *scene.Model {
	m := instance.Model
	if frame.Photo > 0 || instance.Role == scene.ViewWeapon {
		return m
	}
	v := d.versionsOf(m)
	if v == nil {
		return m
	}
	// The first bone tells whether the figure is scaled.
	scale := float32(1)
	if first := instance.FirstBone; first >= 0 && first < len(frame.Bones) {
		scale = frame.Bones[first].Col(0).Len()
	}
	pixel := 2 * float32(math.Tan(float64(mgl32.DegToRad(frame.Camera.FOV))/2)) / float32(frame.Size.X)
	allowed := mergedPixels * pixel * (instance.Origin.Sub(frame.Camera.Eye).Len()/scale - v.diagonal/2)
	for i := range v.models {
		if v.side(i) <= allowed {
			return d.version(m, v, i)
		}
	}
	return m
}
