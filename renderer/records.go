package renderer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/bvh"
)

// This file holds the twins of the records in shaders/lib/records.glsl and resources.glsl.

const none = math.MaxUint32

type cameraRecord struct{ eye, forward, right, down mgl32.Vec4 }

// The frame's flags.
const (
	frameNearest = 1 << iota
	frameHasShells
	framePanorama
	frameSunDisc
	frameCountsRays
)

type uniforms struct {
	camera, previousCamera        cameraRecord
	skyAxes                       [3]mgl32.Vec4
	sunDirection                  mgl32.Vec3
	sunSpread                     float32
	sunIrradiance                 mgl32.Vec3
	skyPeaks                      float32
	fogColor                      mgl32.Vec3
	fogDensity                    float32
	absorption                    mgl32.Vec3
	fogFalloff                    float32
	skyFaces                      [8]uint32
	size, previousSize            [2]int32
	outputSize                    [2]int32
	jitter                        mgl32.Vec2
	binScale                      mgl32.Vec2
	binColumns, cardNodes         uint32
	number, flags                 uint32
	lightRoot, topNode            uint32
	skyRadiance, fogForward       float32
	pixelAngle, time, elapsed     float32
	exposureBias, bloom           float32
	headroom, white               float32
	aperture, focus               float32
	show                          uint32
	eyeDepth, candidates, bounces uint32
	walkerRows, cacheBuckets      uint32
	cellAngle, sharedRoughness    float32
}

type meterRecord struct{ exposure, ambient, direct, unrest, gain float32 }

type vertexRecord struct {
	position mgl32.Vec3
	normal   [2]int16
}

type triangleRecord struct {
	vertices  [3]uint32
	material  uint32
	uv        [3]mgl32.Vec2
	uvDensity float32
	inner     uint32
}

// A material's flags, above its scene.Kind.
const (
	materialTwoSided = 8 << iota
	materialSheer
	materialLamp
	materialRoughAlpha
	materialWarp
	materialFlow
	materialLive
)

type materialRecord struct {
	emission                    mgl32.Vec3
	opacity                     float32
	color, normals, holes, glow uint32
	factor, bump                float32
	flags                       uint32
	finish                      [4]uint8
	absorption                  mgl32.Vec3
	waves                       float32
	flow                        mgl32.Vec2
	camera                      uint32
	_                           uint32
}

// An instance's flags: the masks of hit.glsl in the low byte, then what it is, and its tag on top.
const (
	maskSolid = 1 << iota
	maskShadowless
	maskBody
	maskWeapon
	maskShell
	maskBodyShell
	_
	_
	instanceTranslucent

	tagShift  = 27
	weaponTag = 31
)

// rows is the upper three rows of a transform.
type rows = [3][4]float32

type instanceRecord struct {
	toWorld, previousToWorld         rows
	firstTriangle, opaqueTriangles   uint32
	firstVertex, previousFirstVertex uint32
	firstNode, flags                 uint32
	opacity, ambient                 float32
	glow                             [4]uint16
	_                                [2]uint32
}

// The kinds of cards.
const (
	cardFacing = iota
	cardFlat
	cardBeam
	cardDecal
)

type cardRecord struct {
	centre      mgl32.Vec3
	kind        uint32
	u           mgl32.Vec3
	picture     uint32
	v           mgl32.Vec3
	soft        float32
	glow, color [4]uint16
}

type refitRecord struct {
	firstNode, firstTriangle, firstVertex, depth uint32
	levels                                       [bvh.MaxDepth + 1]uint32
}

type deformationRecord struct {
	from, to       uint32
	blend          float32
	target, count  uint32
	firstInfluence uint32
	firstBone      uint32
	swell          float32
}

type bucketRecord struct {
	_ [4]uint32
	_ [4]mgl32.Vec4
	_ [4][4]uint32
}

type walkerRecord [4]uint32

type quadRecord struct {
	area, source, color mgl32.Vec4
	texture             uint32
	turn                float32
	_                   [2]uint32
}

// packNormal is the octahedral coding of maths.glsl.
func packNormal(n mgl32.Vec3) [2]int16 {
	x, y, z := float64(n[0]), float64(n[1]), float64(n[2])
	scale := 1 / max(math.Abs(x)+math.Abs(y)+math.Abs(z), 1e-20)
	x, y = x*scale, y*scale
	if z < 0 {
		x, y = math.Copysign(1-math.Abs(y), x), math.Copysign(1-math.Abs(x), y)
	}
	return [2]int16{int16(math.Round(x * math.MaxInt16)), int16(math.Round(y * math.MaxInt16))}
}

// flagIf returns flag if it is set, and otherwise 0.
func flagIf(set bool, flag uint32) uint32 {
	if set {
		return flag
	}
	return 0
}
