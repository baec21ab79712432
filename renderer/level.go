package renderer

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/half"
	"glint/renderer/scene"
)

// level is the device's copy of a world and of what moves in it.
type level struct {
	world    *scene.World
	stocked  bool // with the world's repertoire
	geometry geometry
	details  details
	lights   lights

	instances    gpu.Array[instanceRecord]
	deformations gpu.Array[deformationRecord]
	bones        gpu.Array[mgl32.Mat4]

	now, before instanceSet
	due         []*shape // new, or posed anew, in this frame
	topNode     uint32
	hasShells   bool
	records     []instanceRecord
	jobs        []deformationRecord
}

// instanceSet is the instances of one frame.
type instanceSet struct {
	all   []placed
	byKey map[instanceKey]int
}

type instanceKey struct {
	id    uint32
	shell bool
}

type placed struct {
	shape   *shape
	toWorld rows
	flags   uint32
	carried bool // the next frame has taken it over
}

// weaponScale shrinks the view weapon toward the eye, where it looks the same and no wall can be.
const weaponScale = 1.0 / 8

// enter replaces the world, and forgets all models.
func (l *level) enter(f *gpu.Frame, world *scene.World) {
	l.world, l.stocked, l.details = world, false, newDetails()
	l.geometry.clear(f)
	l.lights.clear()
	l.now, l.before = instanceSet{byKey: map[instanceKey]int{}}, instanceSet{byKey: map[instanceKey]int{}}
}

// stock stores the world and its repertoire, in every degree of detail, unless that is done.
func (l *level) stock(f *gpu.Frame, textures *atlas.Atlas) {
	if l.stocked {
		return
	}
	l.stocked = true
	repertoire := &l.world.Repertoire
	models := slices.Concat([]*scene.Model{l.world.Model}, repertoire.ViewWeapons, repertoire.Models)
	for _, m := range repertoire.Models {
		models = l.details.appendVersions(models, m)
	}
	l.geometry.makeRoom(f, models)
	for _, m := range models {
		l.geometry.model(f, textures, m)
	}
	for _, t := range repertoire.Textures {
		textures.Texture(t)
	}
}

// upload brings the device's copy up to the frame.
func (l *level) upload(f *gpu.Frame, textures *atlas.Atlas, frame *scene.Frame) {
	l.now, l.before = l.before, l.now
	l.now.all = l.now.all[:0]
	clear(l.now.byKey)
	l.due, l.records, l.jobs, l.hasShells = l.due[:0], l.records[:0], l.jobs[:0], false
	l.stock(f, textures)

	world, unmoved := l.geometry.model(f, textures, l.world.Model), scene.Instance{Axes: mgl32.Ident3(), TextureFrame: frame.TextureFrame}
	world.isWorld = true
	l.geometry.materials.show(world, frame.TextureFrame, frame.Styles)
	l.lights.begin(f, world, &unmoved, frame)
	if !world.empty() {
		l.place(l.rigidShape(f, world), transformRows(unmoved.Axes, unmoved.Origin), maskSolid)
	}
	for i := range frame.Instances {
		l.addInstance(f, l.geometry.model(f, textures, l.details.modelFor(&frame.Instances[i], frame)), &frame.Instances[i], frame)
	}
	for _, was := range l.before.all {
		if s := was.shape; !was.carried && s.posed {
			s.model.spare = append(s.model.spare, s)
		}
	}

	l.geometry.materials.upload(f)
	l.lights.upload(f)
	l.instances.Set(f, l.records...)
	l.deformations.Set(f, l.jobs...)
	l.bones.Set(f, frame.Bones...)
	l.topNode = l.geometry.accelerator.upload(f, l.due, l.now.all)
}

func (l *level) addInstance(f *gpu.Frame, m *storedModel, instance *scene.Instance, frame *scene.Frame) {
	if !placeable(instance.Axes, instance.Origin) {
		return
	}
	l.geometry.materials.show(m, instance.TextureFrame, frame.Styles)
	toWorld, tag := transformRows(instance.Axes, instance.Origin), 1+instance.ID%(weaponTag-1)
	if eye := frame.Camera.Eye; instance.Role == scene.ViewWeapon {
		toWorld, tag = transformRows(instance.Axes.Mul(weaponScale), eye.Add(instance.Origin.Sub(eye).Mul(weaponScale))), weaponTag
	} else {
		l.lights.addModel(m, instance, frame.Styles)
	}
	if m.empty() {
		return
	}
	masks := [...]uint32{scene.Ordinary: maskSolid, scene.Shadowless: maskShadowless, scene.OwnBody: maskBody, scene.ViewWeapon: maskWeapon}
	flags := masks[instance.Role] | flagIf(instance.Transparency > 0, instanceTranslucent) | tag<<tagShift
	record := l.follow(f, m, instance, frame.Bones, toWorld, flags)
	record.opacity, record.ambient = 1-instance.Transparency, instance.Ambient

	if instance.Shell != (mgl32.Vec3{}) {
		flags = instanceTranslucent | maskShell
		if instance.Role == scene.OwnBody {
			flags ^= maskShell | maskBodyShell
		}
		l.follow(f, m, instance, frame.Bones, toWorld, flags).glow, l.hasShells = half.Color(instance.Shell), true
	}
}

// follow places an instance or its shell, in its pose, as the heir of that of the frame before.
func (l *level) follow(f *gpu.Frame, m *storedModel, instance *scene.Instance, bones []mgl32.Mat4, toWorld rows, flags uint32) *instanceRecord {
	key := instanceKey{instance.ID, flags&(maskShell|maskBodyShell) != 0}
	var was *placed
	if at, ok := l.before.byKey[key]; ok && l.before.all[at].shape.model == m && !l.before.all[at].carried {
		was = &l.before.all[at]
	}
	var s *shape
	switch {
	case was != nil:
		s, was.carried = was.shape, true
	case m.deforms() || key.shell:
		s = l.posedShape(f, m)
	default:
		s = l.rigidShape(f, m)
	}
	previousVertices := s.vertices
	if s.posed && (s.pose.take(m, instance, bones, key.shell) || was == nil) {
		l.deform(s, instance)
	}
	l.now.byKey[key] = len(l.now.all)
	record := l.place(s, toWorld, flags)
	if was != nil {
		record.previousToWorld, record.previousFirstVertex = was.toWorld, uint32(previousVertices)
	}
	return record
}

// place adds a shape to the frame, at rest. The result is valid until the next call.
func (l *level) place(s *shape, toWorld rows, flags uint32) *instanceRecord {
	l.now.all = append(l.now.all, placed{shape: s, toWorld: toWorld, flags: flags})
	l.records = append(l.records, instanceRecord{
		toWorld: toWorld, previousToWorld: toWorld,
		firstTriangle: uint32(s.model.firstTriangle), opaqueTriangles: uint32(s.model.opaque),
		firstVertex: uint32(s.vertices), previousFirstVertex: uint32(s.vertices),
		firstNode: uint32(s.firstNode), flags: flags, opacity: 1,
	})
	return &l.records[len(l.records)-1]
}

func (l *level) rigidShape(f *gpu.Frame, m *storedModel) *shape {
	if m.rigid == nil {
		m.rigid = l.geometry.newShape(f, m, false)
		l.due = append(l.due, m.rigid)
	}
	return m.rigid
}

func (l *level) posedShape(f *gpu.Frame, m *storedModel) *shape {
	if len(m.spare) == 0 {
		return l.geometry.newShape(f, m, true)
	}
	s := m.spare[len(m.spare)-1]
	m.spare, s.builds = m.spare[:len(m.spare)-1], 0
	return s
}

// deform has the deform pass write a shape's vertices in its pose, and its structure follow them.
func (l *level) deform(s *shape, instance *scene.Instance) {
	m := s.model
	s.vertices, s.spareVertices = s.spareVertices, s.vertices
	l.jobs, l.due = append(l.jobs, deformationRecord{
		from: uint32(m.firstVertex + m.vertices*s.pose.from), to: uint32(m.firstVertex + m.vertices*s.pose.to), blend: s.pose.blend,
		target: uint32(s.vertices), count: uint32(m.vertices),
		firstInfluence: m.firstInfluence, firstBone: uint32(instance.FirstBone), swell: s.pose.swell,
	}), append(l.due, s)
}

// placeable reports whether a transform has an inverse, as a device needs.
func placeable(axes mgl32.Mat3, origin mgl32.Vec3) bool {
	volume := mgl32.Abs(axes.Det())
	return volume > 1e-12 && volume < 1e18 && within(origin)
}

func transformRows(axes mgl32.Mat3, origin mgl32.Vec3) (r rows) {
	for i := range r {
		r[i] = axes.Row(i).Vec4(origin[i])
	}
	return r
}

func (l *level) describe(u *uniforms) {
	u.topNode, u.lightRoot = l.topNode, l.lights.root
	u.flags |= flagIf(l.hasShells, frameHasShells)
}

func (l *level) bind(d descriptors) {
	l.geometry.bind(d)
	l.lights.bind(d)
	d[bindInstances] = l.instances.Buffer.Descriptor()
	d[bindDeformations] = l.deformations.Buffer.Descriptor()
	d[bindBones] = l.bones.Buffer.Descriptor()
}

func (l *level) destroy(g *gpu.GPU) {
	l.geometry.destroy(g)
	l.lights.destroy(g)
	l.instances.Destroy(g)
	l.deformations.Destroy(g)
	l.bones.Destroy(g)
}
