// Package model is the one form that MD2, MD3 and IQM files take once loaded.
package model

import "github.com/go-gl/mathgl/mgl32"

// Model is a triangle mesh, animated by whole frames of vertices or by a skeleton.
// In a loaded Model every index is in range and every number is finite.
type Model struct {
	Meshes    []Mesh
	Triangles [][3]uint32  // counter-clockwise seen from outside
	UVs       []mgl32.Vec2 // by vertex; (0, 0) is the picture's top left
	Frames    []Frame      // at least one; a skeletal model has only its bind pose
	Clips     []Clip       // runs of Poses in a skeletal model, otherwise of Frames

	Joints     []Joint       // parents come before their children
	Influences []Influence   // by vertex; empty unless the model is skeletal
	Poses      [][]Transform // by frame, then by joint

	Mins, Maxs mgl32.Vec3 // around every frame or pose
}

// Skeletal reports whether joints move the model's vertices.
func (m *Model) Skeletal() bool { return len(m.Influences) > 0 }

// Mesh is a run of triangles that share a picture.
type Mesh struct {
	Name          string
	Skins         []string // the pictures that it may wear, spelled as in the file
	FirstTriangle int
	Triangles     int
}

// Frame places every vertex.
type Frame struct {
	Name      string
	Positions []mgl32.Vec3
	Normals   []mgl32.Vec3 // unit length
}

// Clip is a named animation.
type Clip struct {
	Name         string
	First, Count int     // Count is at least 1
	Rate         float32 // frames a second, above 0
}

// Joint is one bone of a skeleton.
type Joint struct {
	Name        string
	Parent      int // -1 for a root
	Bind        Transform
	InverseBind mgl32.Mat4 // from model space to the joint's space in the bind pose
}

// Influence binds a vertex to joints. Its weights add up to 255.
type Influence struct {
	Joints, Weights [4]uint8
}

// Transform places a joint relative to its parent: scale, then rotate, then translate.
type Transform struct {
	Translation mgl32.Vec3
	Rotation    mgl32.Quat // unit length
	Scale       mgl32.Vec3
}

// Matrix returns the matrix from the joint's space to its parent's.
func (t Transform) Matrix() mgl32.Mat4 {
	m := t.Rotation.Mat4()
	for axis, scale := range t.Scale {
		m.SetCol(axis, m.Col(axis).Mul(scale))
	}
	m.SetCol(3, t.Translation.Vec4(1))
	return m
}

// Blend returns the transform of a vertex, from those of a pose's joints.
func (i Influence) Blend(bones []mgl32.Mat4) (blend mgl32.Mat4) {
	for k, joint := range i.Joints {
		blend = blend.Add(bones[joint].Mul(float32(i.Weights[k]) / 255))
	}
	return blend
}
